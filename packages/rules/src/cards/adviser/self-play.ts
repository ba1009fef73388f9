import type { Seat } from '../../game.ts';
import { isRefusal } from '../../game.ts';
import { item } from '../../lists.ts';
import type { Random } from '../../random.ts';
import { contextAt } from '../../simulate.ts';
import type { CardGame } from '../game.ts';
import { askedOf } from '../moves.ts';
import type { State } from '../state.ts';
import type { Advice } from './advise.ts';
import { advise, moveFor } from './advise.ts';
import type { Coach } from './coach.ts';

export interface Step {
  readonly state: State;
  readonly asked?: { readonly seat: Seat; readonly advice: Advice };
}

/** Every state of a game in which all take the adviser's best choice, with the advice where somebody is asked. */
export function* selfPlay(game: CardGame, coach: Coach, from: State, random: Random): Generator<Step> {
  const context = contextAt(0, random);
  let state = from;
  while (state.phase.is !== 'won') {
    const now = state;
    const seat = now.hands.findIndex((_, of) => askedOf(now, of));
    const advice = seat < 0 ? null : advise(coach, state, seat);
    yield advice ? { state, asked: { seat, advice } } : { state };
    const events = advice
      ? game.decide(state, seat, moveFor(state, item(advice, 0).choice), context)
      : game.expire(state, context);
    if (isRefusal(events)) throw new Error(`The adviser's choice was refused: ${events.refused}`);
    state = events.reduce(game.apply, state);
  }
  yield { state };
}
