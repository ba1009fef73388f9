// Twelve moments of the card table. Each is a position with a stacked deck, which the real server then plays on.
import type { GameId } from '@flipnight/protocol/game-list';
import type { Card, Deck } from '@flipnight/rules/cards/deck';
import type { State, Target } from '@flipnight/rules/cards/state';
import { DECK } from '@flipnight/rules/flip7/deck';
import { range, update } from '@flipnight/rules/lists';
import { DECK as SEQUEL } from '@flipnight/rules/vengeance/deck';
import { lastChase, midGame } from './flip7-scenes.ts';
import { midRound, playing } from './vengeance-scenes.ts';

export interface Moment {
  readonly name: string;
  readonly game: GameId;
  arrange(opening: State): State;
  /** The first seat's, each made when it is asked. */
  readonly moves: readonly ('hit' | 'stay' | Target)[];
  /** How long it is filmed for, after the last of them. */
  readonly ms: number;
}

type Arrange = Moment['arrange'];

const stacked =
  (deck: Deck, arrange: Arrange, ...next: Card[]): Arrange =>
  (opening) => ({
    ...arrange(opening),
    drawPile: deck.withCards(
      deck.emptyPile,
      range(12).flatMap(() => next),
    ),
    discards: opening.drawPile,
  });

const aiming =
  (card: Card): Arrange =>
  (opening) => ({
    ...midGame()(opening),
    pending: [{ is: 'aim', seat: 0, card }],
    phase: { is: 'aiming', seat: 0, card, targets: [0, 1], since: 0, until: null },
  });

const ahead: Arrange = (opening) => {
  const state = lastChase(opening);
  return { ...state, hands: update(state.hands, 0, (hand) => ({ ...hand, cards: [...hand.cards, '12', '+4'] })) };
};

const lastIn: Arrange = (opening) => ({ ...ahead(opening), totals: midGame()(opening).totals });

const flip7 = (name: string, arrange: Arrange, moves: Moment['moves'], ms: number): Moment => ({
  name,
  game: 'flip7',
  arrange,
  moves,
  ms,
});
const sequel = (...parts: Parameters<typeof flip7>): Moment => ({ ...flip7(...parts), game: 'vengeance' });

export const MOMENTS: readonly Moment[] = [
  flip7(
    'deal',
    stacked(DECK, (opening) => opening, '3', '5', '8', '9', '11', '12'),
    [],
    3600,
  ),
  flip7('risky-hit', stacked(DECK, midGame(['12', '11', '10', '9', '8']), '6', '12', '4', '2'), ['hit'], 2200),
  flip7('bust', stacked(DECK, midGame(['3', '7', '11', '9']), '7'), ['hit'], 3800),
  flip7('freeze', aiming('freeze'), [1], 1300),
  flip7('flip-three', stacked(DECK, aiming('flip3'), '+2', '+6', '+8'), [1], 4600),
  flip7('flip-seven', stacked(DECK, midGame(['12', '11', '10', '9', '3', '0']), '8'), ['hit'], 2400),
  sequel('steal', playing({ card: 'steal', isThief: true }), [{ seat: 1, card: '12' }], 1600),
  sequel('swap', playing({ card: 'swap', first: { seat: 0, card: '3' } }), [{ seat: 1, card: '12' }], 1600),
  sequel('unlucky-seven', stacked(SEQUEL, midRound, 'unlucky7'), ['hit'], 2000),
  flip7('round-end', lastIn, ['stay'], 2400),
  flip7('last-chase', stacked(DECK, lastChase, '7'), ['hit'], 3200),
  flip7('win', ahead, ['stay'], 3000),
];
