/** No vowels, so no words; no digits or L, so nothing to mistake for anything else. */
export const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ';
export const CODE_LENGTH = 6;

/** A letter longer, so that neither kind of code can be taken for the other. */
export const AUDIENCE_CODE_LENGTH = 7;
const AUDIENCE_CODE = new RegExp(`^[${CODE_LETTERS}]{${AUDIENCE_CODE_LENGTH}}$`);
const LINKED_AUDIENCE_CODE = new RegExp(`/w/([${CODE_LETTERS}]{${AUDIENCE_CODE_LENGTH}})`, 'i');
const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);
const LINKED_CODE = new RegExp(`/r/((?:[${CODE_LETTERS}][ -]*){${CODE_LENGTH}})`, 'i');

export type Address =
  | { readonly is: 'room'; readonly code: string; readonly key: string | null; readonly big: boolean }
  | { readonly is: 'watch'; readonly id: string; readonly big: boolean }
  | { readonly is: 'replay'; readonly id: string }
  | { readonly is: 'challenge'; readonly id: string };

/** One that a socket is needed for. */
export type RoomAddress = Extract<Address, { is: 'room' | 'watch' }>;

/** Chat apps escape links, wrap them in their own, and put invisible breaks in them. */
function plain(typed: string): string {
  const decoded = typed.replace(/%(25)+(?=[0-9a-f]{2})/gi, '%').replace(/(%[0-9a-f]{2})+/gi, (escapes) => {
    try {
      return decodeURIComponent(escapes);
    } catch {
      return ' ';
    }
  });
  return decoded.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
}

/** Where something typed, pasted or opened leads: a code in any case or spacing, or a link with anything round it. */
export function parseAddress(typed: string): Address | null {
  const text = plain(typed);
  const big = /\/[rw]\/[\w -]+\/screen/i.test(text);
  const watch = /\/w\/([0-9a-f]{16})/i.exec(text)?.[1];
  if (watch) return { is: 'watch', id: watch.toLowerCase(), big };
  const replay = /\/replay\/([0-9a-f]{16,20}-\d+(-[0-9a-f]{24})?)/i.exec(text)?.[1];
  if (replay) return { is: 'replay', id: replay.toLowerCase() };
  const challenge = /\/c\/([0-9a-f]{20})/i.exec(text)?.[1];
  if (challenge) return { is: 'challenge', id: challenge.toLowerCase() };
  const code = (LINKED_CODE.exec(text)?.[1] ?? LINKED_AUDIENCE_CODE.exec(text)?.[1] ?? text)
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toUpperCase();
  if (AUDIENCE_CODE.test(code)) return { is: 'watch', id: code, big };
  return CODE.test(code) ? { is: 'room', code, key: /#seat=([\w-]{43})/.exec(text)?.[1] ?? null, big } : null;
}

export function parseCode(typed: string): string | null {
  const link = parseAddress(typed);
  return link?.is === 'room' ? link.code : null;
}

/** What the last part of a watch link, or an audience's code, is filed under. */
export function parseWatch(typed: string): string | null {
  const link = parseAddress(`/w/${typed}`);
  return link?.is === 'watch' ? link.id : null;
}
