import { expect, test } from 'vitest';
import { makeRecord, parseRecord, withChecksum } from './records.ts';

const VALUE = { seq: 7, name: 'Zoë 🐌', score: 217 };

function outcomeOf(record) {
  try {
    return parseRecord(record);
  } catch (error) {
    return error.code;
  }
}

function* withOneBitFlipped(record) {
  const bytes = new TextEncoder().encode(record);
  for (let bit = 0; bit < bytes.length * 8; bit++)
    yield new TextDecoder().decode(bytes.map((byte, at) => (at === bit >> 3 ? byte ^ (1 << (bit & 7)) : byte)));
}

test.each([
  ['of today', makeRecord(VALUE)],
  ...[1, 2, 3].map((format) => [`of format ${format}`, withChecksum(`${format}:${JSON.stringify(VALUE)}`)]),
])('a record %s is damaged by any one flipped bit, even in its format', (_, record) => {
  expect(outcomeOf(record)).toEqual(VALUE);
  expect(new Set([...withOneBitFlipped(record)].map(outcomeOf))).toEqual(new Set(['damaged']));
});

test('a record from before checksums is read, and one from a later release is not taken for damage', () => {
  expect(['3:{"seq":1}', '5:0a1b2c3d{"seq":1}', '99:{}', '4:{"seq":1}', '36193123{"seq":1}'].map(outcomeOf)).toEqual([
    { seq: 1 },
    'newerFormat',
    'newerFormat',
    'damaged',
    'damaged',
  ]);
});
