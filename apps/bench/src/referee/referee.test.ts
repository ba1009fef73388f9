import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { refereeLine } from './lines.ts';

const casesOf = (name) =>
  readFileSync(new URL(`../../../../packages/rules/cases/${name}-cases.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => [JSON.parse(line).name, line]);

describe.each(['flip7', 'flip-hop', 'vengeance'])('%s cases', (game) => {
  test.each(casesOf(game))('%s', (_, line) => {
    expect(refereeLine(line)).toEqual(JSON.parse(line).expect);
  });
});

test.each(casesOf('flip7-advice'))('advice: %s', (_, line) => {
  const { best, stay, hit } = JSON.parse(line).expect;
  const { advice } = refereeLine(line);
  expect(advice).toMatchObject({ best, stay });
  expect(advice.hit).toBeGreaterThanOrEqual(hit[0]);
  expect(advice.hit).toBeLessThanOrEqual(hit[1]);
});

test('alone, advice is in rounds', () => {
  const { advice } = refereeLine('{"players":1,"dealer":0,"target":9,"cards":["9"],"choices":[],"advise":true}');
  expect(advice).toMatchObject({ best: 'stay', rounds: { stay: 1 } });
});

test.each([
  ['{', /^not JSON/],
  ['[]', /^not a case/],
  ['null', /^not a case/],
  ['{"players":37}', /^players/],
  ['{"players":2,"dealer":2}', /^dealer/],
  ['{"players":2,"dealer":0,"target":"x"}', /^target/],
  ['{"players":2,"dealer":0,"choices":[]}', /^cards/],
  ['{"players":2,"dealer":0,"cards":["13"],"choices":[]}', /^card$/],
  ['{"players":1,"dealer":0,"cards":["5"],"choices":["fold"]}', /^choice$/],
  ['{"grid":7}', /^grid$/],
])('%s is answered with its cause', (line, cause) => {
  expect(refereeLine(line).error).toMatch(cause);
});
