import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseCode } from './code.ts';
import { markOf, parseText, scrub } from './text.ts';

test.each([
  'bcdfgh',
  ' BCD FGH ',
  'bcd-fgh.',
  '“BCDFGH”!',
  'ＢＣＤＦＧＨ',
  'http://party.test:3000/r/BCDFGH',
  'Come! https://a.test/r/bcdfgh?x=1 now',
  '(a.test/r/bcd-fgh).',
])('%s is the code BCDFGH', (typed) => expect(parseCode(typed)).toBe('BCDFGH'));

test.each(['', 'BCDFG', 'BCDFGHJ', 'ABCDEF', 'BCDFG0'])('%j is no code', (typed) =>
  expect(parseCode(typed)).toBeNull(),
);

test.each(['', '  ', '\u200b', '\u3164', '\u2800\u200d', '\u202e', '\u0301', '\ufe0f'])('%j is no name', (typed) => {
  expect(parseText(typed, 20)).toBeNull();
});

test.each([
  ['  Sam \n Lee ', 'Sam Lee'],
  ['مريم', 'مريم'],
  ['<b>Jo</b>', '<b>Jo</b>'],
  ['a\u202eb', 'ab'],
  ['👨‍👩‍👧‍👦'.repeat(21), '👨‍👩‍👧‍👦'.repeat(20)],
])('%j is kept as %j', (typed, kept) => expect(parseText(typed, 20)).toBe(kept));

test('any text comes out trimmed, bounded and fit to store', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 400 }), (typed) => {
      const text = parseText(typed, 20) ?? '';
      return text === text.trim() && text.length <= 320 && !/[\p{Cc}\p{Cs}]/u.test(text);
    }),
    { seed: 1 },
  );
});

test('striking blanks typed text alone', () => {
  expect(
    scrub({ is: 'race', list: [{ name: 'race' }, { text: 'race' }, { text: 'other' }] }, [markOf('race')]),
  ).toEqual({
    is: 'race',
    list: [{ name: '' }, { text: '' }, { text: 'other' }],
  });
});
