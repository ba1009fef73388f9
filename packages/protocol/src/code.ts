/** No vowels, so no words; no digits or L, so nothing to mistake for anything else. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** A room's code from whatever was typed or pasted: any case, spaces, dashes, punctuation or a whole link. */
export function parseCode(typed: string): string | null {
  const text = typed.normalize('NFKC').toUpperCase().replaceAll('%20', ' ');
  const linked = /\/R\/([A-Z -]+)/.exec(text)?.[1]?.replace(/[ -]/g, '').slice(0, CODE_LENGTH);
  const code = linked ?? text.replace(/[^\p{L}\p{N}]/gu, '');
  return CODE.test(code) ? code : null;
}
