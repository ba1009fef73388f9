// The one judge of positions at the card table. It knows only what every player can see.
import type { Seat } from '../../game.ts';
import { item, sum } from '../../lists.ts';
import { winnerOn } from '../ending.ts';
import { askedOf } from '../moves.ts';
import type { Move, State, Target } from '../state.ts';
import { weighTargets } from './aim.ts';
import type { Coach } from './coach.ts';
import { dangersAt, underFire } from './harm.ts';
import { expected } from './spread.ts';
import type { Survey } from './survey.ts';
import { rivalsAt, survey, worthAmong } from './survey.ts';
import { weighTurn } from './turn.ts';

export type Choice = 'hit' | 'stay' | Target;

export interface Option {
  readonly choice: Choice;
  /** The chance of winning the game after it. Alone: the rounds still to be expected, this one included. */
  readonly value: number;
}

/** Every legal choice, the best first. */
export type Advice = readonly Option[];

export const isAlone = ({ hands, teams }: State): boolean => hands.length === 1 || Math.max(...(teams ?? [1])) === 0;

/** Sums of chances miss 0 and 1 by a hair. */
const tidy = (worth: number): number => Number(Math.abs(worth).toPrecision(11));

function optionsAt(table: Survey, seat: Seat): (Option & { readonly margin: number })[] {
  const { coach, state } = table;
  if (state.phase.is === 'aiming') {
    const { targets } = state.phase;
    return weighTargets(table, state.phase).map(({ value, margin }, index) => ({
      choice: item(targets, index),
      value: tidy(value),
      margin,
    }));
  }
  const { hit, stay } = weighTurn(table, seat);
  // With nothing to lose by a hit, hit. With nothing to gain, stay.
  const options = [
    { choice: 'hit', value: tidy(hit), margin: stay === 0 ? 1 : -1 },
    { choice: 'stay', value: tidy(stay), margin: 0 },
  ] as const;
  return options.slice(0, coach.variant.mayStay(item(state.hands, seat)) ? 2 : 1);
}

function adviceAt(table: Survey, seat: Seat): Advice {
  const sign = isAlone(table.state) ? -1 : 1;
  return optionsAt(table, seat)
    .sort((one, other) => sign * (other.value - one.value) || other.margin - one.margin)
    .map(({ choice, value }) => ({ choice, value }));
}

/** Null if the seat has nothing to choose. */
export const advise = (coach: Coach, state: State, seat: Seat): Advice | null =>
  askedOf(state, seat) && adviceAt(survey(coach, state), seat);

export const moveFor = ({ ask }: State, choice: Choice): Move =>
  choice === 'hit' || choice === 'stay' ? { type: choice, ask } : { type: 'aim', ask, target: choice };

export function bestMove(coach: Coach, state: State, seat: Seat): Move | null {
  const advice = advise(coach, state, seat);
  return advice && moveFor(state, item(advice, 0).choice);
}

/**
 * Each seat's chance of winning, which for a team's members is the team's. Alone: the rounds still to be expected.
 * The advice for an open question can be passed, if it is at hand.
 */
export function chancesOf(coach: Coach, state: State, advice?: Advice): number[] {
  const { phase, hands, teams = hands.map((_, seat) => seat) } = state;
  if (phase.is === 'won' || phase.is === 'scored') {
    const winner = phase.is === 'won' ? phase.seat : winnerOn(state, state.totals);
    if (winner !== null) return teams.map((team) => Number(team === teams[winner] && !isAlone(state)));
    const next = coach.variant.apply(state, { type: 'roundBegan', dealer: (state.dealer + 1) % hands.length });
    return chancesOf(coach, { ...next, phase: { is: 'showing', until: 0 } });
  }
  const table = survey(coach, state);
  const { players, sides } = table;
  const dangerTo = dangersAt(table, players);
  const outlooks = players.map((player, seat) => underFire(player, dangerTo(seat, player.cards)));
  const rivals = rivalsAt(table, outlooks);
  const values = sides.map(([seat = 0]) =>
    tidy(expected(item(outlooks, seat).spread, worthAmong(table, seat, item(players, seat).points, outlooks, rivals))),
  );
  const asked = phase.is === 'turn' || phase.is === 'aiming' ? phase.seat : null;
  // The one who is asked has the chance of their best choice, and the others share the rest.
  const own = asked === null ? null : item(advice ?? adviceAt(table, asked), 0).value;
  if (isAlone(state)) return teams.map(() => own ?? item(values, 0));
  const side = asked === null ? null : item(teams, asked);
  const others = values.filter((_, of) => of !== side);
  const share = (value: number): number => (sum(others) > 0 ? value / sum(others) : 1 / others.length);
  return teams.map((team) => (team === side ? (own ?? 0) : (1 - (own ?? 0)) * share(item(values, team))));
}
