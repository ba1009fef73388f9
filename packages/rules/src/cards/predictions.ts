import type { Predictions, Question } from '../game.ts';
import { item, range } from '../lists.ts';
import { askedOf } from './moves.ts';
import { leaders } from './score.ts';
import type { Event, State } from './state.ts';
import { isActive } from './state.ts';

const POINTS = { round: 5, bust: 3, safe: 1 };

const cardId = ({ round, draws }: State): string => `card ${round} ${draws}`;

const cardQuestion = (state: State): Question => ({ id: cardId(state), kind: 'card', options: ['bust', 'safe'] });

export const predictions: Predictions<State, Event> = {
  question(state) {
    const { phase, round, hands, lastTurn, hitters } = state;
    if (phase.is === 'won') return null;
    const isDealing = lastTurn === null && !hitters?.length;
    if (hands.length > 1 && (phase.is === 'scored' || isDealing))
      return {
        id: `round ${round + Number(phase.is === 'scored')}`,
        kind: 'round',
        options: range(hands.length).map(String),
      };
    return phase.is === 'scored' ? null : cardQuestion(state);
  },
  forIdle: (state, seat) =>
    isActive(item(state.hands, seat)) || askedOf(state, seat) || state.phase.is === 'scored' || state.phase.is === 'won'
      ? null
      : cardQuestion(state),
  // A guess is about one player's card, and must not pass to the next player's.
  lapses: (before, event) =>
    event.type === 'scored' ||
    (event.type === 'chose' && event.decision.choice === 'stay' && !before.settings.allAtOnce)
      ? cardId(before)
      : null,

  settle(before, event) {
    if (event.type === 'drew') {
      const right = event.outcome === 'bust' ? 'bust' : 'safe';
      return { id: cardId(before), points: { [right]: POINTS[right] } };
    }
    if (event.type !== 'scored') return null;
    const winners = Math.max(...event.points) > 0 ? leaders(event.points) : [];
    return { id: `round ${before.round}`, points: Object.fromEntries(winners.map((seat) => [seat, POINTS.round])) };
  },
};
