import { expect, test } from 'vitest';
import { bestVoice } from './speech.ts';

const voices = (...names) =>
  names.map((name) => ({
    name: name.replace('*', ''),
    lang: 'en-US',
    localService: name !== 'Remote',
    default: name.endsWith('*'),
  }));

test.each([
  [['Albert', 'Bad News', 'Aaron', 'Samantha'], 'Samantha'],
  [['Albert*', 'Bubbles*', 'Aaron*', 'Samantha*'], 'Samantha'],
  [['Albert', 'Samantha', 'Zoe*'], 'Zoe'],
  [['Remote', 'Eddy (English (US))', 'Microsoft David'], 'Microsoft David'],
  [['Remote', 'Zarvox'], undefined],
])('of %j, the commentary is spoken by %s', (names, chosen) =>
  expect(bestVoice(voices(...names), 'en')?.name).toBe(chosen),
);
