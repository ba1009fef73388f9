import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { expect, test } from 'vitest';
import { watchdog } from './watchdog.ts';

function connected({ answers = false } = {}) {
  const time = fakeTime(0);
  const log = [];
  const dog = watchdog(
    time.timers,
    () => {
      log.push(`asked at ${time.clock()}`);
      if (answers) dog.heard();
    },
    () => log.push(`dead at ${time.clock()}`),
  );
  dog.heard();
  return { dog, log, pass: time.pass };
}

test('an idle page asks nothing, and nor does one whose taps are answered', async () => {
  const { dog, log, pass } = connected();
  await pass(60_000);
  dog.sent();
  await pass(900);
  dog.heard();
  await pass(60_000);
  expect(log).toEqual([]);
});

test('a dead link is found 3 s after the first tap, however many follow', async () => {
  const { dog, log, pass } = connected();
  for (let taps = 0; taps < 5; taps++) await Promise.all([dog.sent(), pass(500)]);
  await pass(60_000);
  expect(log).toEqual(['asked at 1000', 'dead at 3000']);
});

test('an answer that is slow, on a link that is alive, breaks nothing', async () => {
  const { dog, log, pass } = connected({ answers: true });
  dog.sent();
  await pass(60_000);
  expect(log).toEqual(['asked at 1000']);
});

test('while it is alert, a dead link is found within 10 s with no tap', async () => {
  const { dog, log, pass } = connected();
  dog.setAlert(true);
  await pass(5000);
  dog.heard();
  await pass(60_000);
  expect(log).toEqual(['asked at 11000', 'dead at 15000']);
});

test('a link that is known to be down is left to reconnect', async () => {
  const { dog, log, pass } = connected();
  dog.sent();
  dog.rest();
  dog.sent();
  dog.setAlert(true);
  await pass(60_000);
  expect(log).toEqual([]);
});
