import { apply } from '@flipnight/protocol/apply';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { expect, test } from 'vitest';
import { calendarFile } from './calendar.ts';

const DAY = 86_400_000;

/** The event's UID and SEQUENCE, after dates have been set on some days. */
async function after(...settings) {
  const { appointment } = settings
    .map(([on, day]) => ({ seq: 1, at: on * DAY, events: [{ type: 'dateSet', nextDate: day && day * DAY }] }))
    .reduce(apply, BLANK_ROOM);
  const text = await calendarFile({ room: 'r', title: 'Night', description: '', ...appointment }).text();
  return [/UID:(.*)\r/.exec(text)[1], Number(/SEQUENCE:(\d+)/.exec(text)?.[1] ?? 0)];
}

test('a changed date is the same event in a calendar, and the night after it is another', async () => {
  const [uid] = await after([1, 7]);
  expect(await after([1, 7], [2, 8])).toEqual([uid, 1]);
  expect(await after([1, 7], [2, null], [3, 9])).toEqual([uid, 1]);
  expect((await after([1, 7], [8, 14]))[0]).not.toBe(uid);
});
