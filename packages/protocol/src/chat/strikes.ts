import { hashOf } from '../hash.ts';
import type { PersonId } from '../people/state.ts';
import type { ChatState, StrikeMark, Typed } from './state.ts';

export const markOf = (typed: string, of: Typed, salt: string): StrikeMark => ({
  of,
  salt,
  hash: hashOf(salt + typed),
});

export const isStruck = (marks: readonly StrikeMark[], typed: string, as: Typed): boolean =>
  marks.some(({ of, salt, hash }) => of === as && hash === hashOf(salt + typed));

/** Blanks what the marks stand for, and the names of some people, anywhere in a value. */
export function scrub<Value>(value: Value, marks: readonly StrikeMark[], people: readonly PersonId[] = []): Value {
  if (typeof value !== 'object' || value === null || marks.length + people.length === 0) return value;
  if (Array.isArray(value)) return value.map((entry) => scrub(entry, marks, people)) as Value;
  const isNameless = 'id' in value && people.includes(value.id as PersonId);
  const goes = (key: string, entry: unknown): boolean =>
    (key === 'name' || key === 'text') &&
    typeof entry === 'string' &&
    ((key === 'name' && isNameless) || isStruck(marks, entry, key));
  return Object.fromEntries(
    Object.entries(value).map(([key, entry]) => [key, goes(key, entry) ? '' : scrub(entry, marks, people)]),
  ) as Value;
}

/** Something from an earlier commit, less all that has been struck since. */
export function scrubPast<Value extends { readonly seq: number }>(
  past: Value,
  { struck, struckNames }: ChatState,
): Value {
  const people = struckNames.filter(({ seq }) => seq >= past.seq).map(({ person }) => person);
  return scrub(past, struck, people);
}
