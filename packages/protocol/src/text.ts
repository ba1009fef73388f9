/** Controls, direction overrides, zero-width spaces and stray surrogates. Joiners stay: scripts and emoji need them. */
const HIDDEN = /[\p{Cc}\p{Cs}\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/gu;
/** Letters and symbols that draw nothing. */
const BLANKS = /[\s\u115f\u1160\u2800\u3164\uffa0]+/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
const TOWER_OF_MARKS = /(\p{M}{4})\p{M}+/gu;
/** The longest emoji takes 15 code units; a longer "character" is a trick. */
const LONGEST_CHARACTER = 16;

/** Older Firefox has none, and counts code points instead. */
const segmenter = Intl.Segmenter && new Intl.Segmenter();

/** Typed text, tidied and cut to a length; null where nothing visible is left. */
export function parseText(typed: string, most: number): string | null {
  const tidy = typed
    .replace(BLANKS, ' ')
    .replace(HIDDEN, '')
    .replace(/ +/g, ' ')
    .replace(TOWER_OF_MARKS, '$1')
    .normalize()
    .trim();
  const characters = segmenter ? Array.from(segmenter.segment(tidy), ({ segment }) => segment) : [...tidy];
  const text = characters
    .filter(({ length }) => length <= LONGEST_CHARACTER)
    .slice(0, most)
    .join('')
    .trim();
  return VISIBLE.test(text) ? text : null;
}

/** Stands for a struck text, so that it can be recognised without being kept or sent again. */
export function markOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Blanks struck texts anywhere in a value. Whatever people type lives under a key called `name` or `text`. */
export function scrub<Value>(value: Value, marks: readonly number[]): Value {
  if (typeof value !== 'object' || value === null || marks.length === 0) return value;
  if (Array.isArray(value)) return value.map((entry) => scrub(entry, marks)) as Value;
  const isStruck = (key: string, entry: unknown): boolean =>
    (key === 'name' || key === 'text') && typeof entry === 'string' && marks.includes(markOf(entry));
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, isStruck(key, entry) ? '' : scrub(entry, marks)]),
  ) as Value;
}
