import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseAddress, parseCode } from './access/addresses.ts';
import { markOf, scrub } from './chat/strikes.ts';
import { parseCompactMove } from './compact.ts';
import { blotCode, parseText } from './text.ts';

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
    scrub(
      { is: 'race', list: [{ name: 'race' }, { text: 'race' }, { text: 'other' }] },
      ['name', 'text'].map((of) => markOf('race', of, 'salt')),
    ),
  ).toEqual({
    is: 'race',
    list: [{ name: '' }, { text: '' }, { text: 'other' }],
  });
});

const KEY = `${'aB_-9'.repeat(8)}xyA`;
const ID = '0123456789abcdef';
const LINKS = [
  ['/r/BCDFGH', { is: 'room', code: 'BCDFGH', key: null, big: false }],
  ['/r/BCDFGH/screen', { is: 'room', code: 'BCDFGH', key: null, big: true }],
  [`/r/BCDFGH#seat=${KEY}`, { is: 'room', code: 'BCDFGH', key: KEY, big: false }],
  [`/r/BCDFGH?fbclid=x#seat=${KEY}`, { is: 'room', code: 'BCDFGH', key: KEY, big: false }],
  [`/w/${ID}`, { is: 'watch', id: ID, big: false }],
  [`/w/${ID}/screen`, { is: 'watch', id: ID, big: true }],
  [`/replay/${ID}-12`, { is: 'replay', id: `${ID}-12` }],
  [`/replay/${ID}-12-${'A0'.repeat(12)}).`, { is: 'replay', id: `${ID}-12-${'a0'.repeat(12)}` }],
];

test.each(LINKS)('%s survives what chat apps do to it', (path, link) => {
  const url = `https://party.test${path}`;
  const tails = ['', '.', '。', '&fbclid=x', '?igsh=1', ')', '_', '/', '…', '%E3%80', '来玩', '\u200b', ' now!'];
  const mangled = [
    ...tails.flatMap((tail) => [url + tail, new URL(url + tail).href]),
    url.replace('#', '%23').replace('seat=', 'seat%3D'),
    url.replace('BCD', 'BCD\u00ad'),
    `Come: <${url}>`,
    `https://chat.test/out?u=${encodeURIComponent(url)}&h=1`,
  ];
  for (const typed of mangled) expect(parseAddress(typed), typed).toEqual(link);
});

test.each([
  ['b.c.d.f.g.h', '••••••'],
  ['at B1C2D3F4G5H, or bcdfgh!', 'at ••••••, or ••••••!'],
  ['Ｂ🐌ⓒ𝐃f\u200dǵh', '••••••'],
  ['bcdfg and h', 'bcdfg and h'],
])('the code in %j is blotted out', (text, shown) => expect(blotCode(text, 'BCDFGH')).toBe(shown));

test.each(['id a!junk 1,0,f4', 'id a 1,0,f4 more', 'id -a 1,0,f4', 'id  a 1,0,f4', 'id a 1,0,f4\n'])(
  'the compact move %j stands for no command',
  (text) => expect(parseCompactMove('flip-hop', text)).toEqual({ id: 'id' }),
);
