import { expect, test } from 'vitest';
import { w as shared } from '../../testing/page.ts';
import { en } from './words/en.ts';

const { raceLine, stakesOf } = await import('./advice.ts');
const { verdictLine } = await import('./narration.ts');
const w = { ...shared, ...en };

test('a forfeit does not hide what Easy or a handicap means', () => {
  const forfeits = [{ forfeit: { kind: 'mum' }, round: null }];
  expect(raceLine({ help: 3, facing: false, forfeits }, w)).toBe(
    'Already right, and ticked: 3 tiles. Snails may face any way.',
  );
  expect(raceLine({ facing: true, forfeits }, w)).toBe('');
  expect(raceLine({ facing: true, forfeits: [] }, w)).toBe('Copy the picture, then press Claim.');
});

test.each([
  [{}, /race.*3 cards/, /forfeit/],
  [{ cards: 7, forfeits: 'off' }, /race.*7 cards/, /nobody gets the card/],
  [{ hard: true }, /race/, /put you out/],
  [{ mode: 'solo' }, /^Copy 3 pictures/, /play on/],
])('with %j the lesson tells the aim and the risk as they are', (settings, aim, risk) => {
  expect(stakesOf(settings, w)).toEqual({ aim: expect.stringMatching(aim), risk: expect.stringMatching(risk) });
});

test('a child who plays Solo is not told their time', () => {
  const verdict = { outcome: 'match', claims: [{ seat: 0, ms: 93_000 }], lines: [] };
  expect(verdictLine(verdict, { mode: 'solo' }, () => 'Kid', w)).toBe('You did it!');
  expect(verdictLine(verdict, { mode: 'practice' }, () => 'Kid', w)).toContain('93.0 s');
});
