import { DECK, fullPile, withCards } from '@flipnight/rules/flip7/deck';
import { range, sum } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { dice } from './platform.ts';

test('real draws are uniform over the pile', () => {
  const deck = fullPile(3);
  const drawn = withCards(
    deck.map(() => 0),
    range(94_000).map(() => DECK.pickCard(deck, dice)),
  );
  const chiSquare = sum(drawn.map((count, place) => (count - deck[place] * 1000) ** 2 / (deck[place] * 1000)));
  // With 21 degrees of freedom, fair dice exceed this less than once in a billion runs.
  expect(chiSquare).toBeLessThan(90);
});
