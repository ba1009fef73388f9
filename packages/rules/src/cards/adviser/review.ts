// A game's review: how everybody's chances went, and what one player had to do with their own.
import type { Seat } from '../../game.ts';
import { item, sum } from '../../lists.ts';
import type { Event, State } from '../state.ts';
import { chancesOf, isAlone } from './advise.ts';
import type { Coach } from './coach.ts';
import type { Judged } from './judge.ts';
import { judge, slightAt } from './judge.ts';
import type { Reason } from './reason.ts';
import { bustedBy, reasonFor } from './reason.ts';
import { isAlly } from './thumb.ts';

export interface Moment {
  /** How many of the game's events had happened. */
  readonly at: number;
  readonly round: number;
  /** By seat: the chance of winning. Alone: the rounds that the whole game is expected to take. */
  readonly values: readonly number[];
}

export interface GameReview {
  /** At the start, at each question, and after each round. */
  readonly graph: readonly Moment[];
  readonly decisions: readonly Judged[];
}

export function reviewGame(coach: Coach, opening: State, events: readonly Event[]): GameReview {
  const decisions = [...judge(coach, opening, events)];
  const advised = new Map(decisions.map(({ at, advice }) => [at, advice]));
  function momentOf(state: State, at: number): Moment {
    const played = isAlone(state) ? state.rounds.length : 0;
    return { at, round: state.round, values: chancesOf(coach, state, advised.get(at)).map((value) => value + played) };
  }
  const graph = [momentOf(opening, 0)];
  let state = opening;
  for (const [index, event] of events.entries()) {
    state = coach.variant.apply(state, event);
    if (['asked', 'askedAll', 'scored'].includes(event.type)) graph.push(momentOf(state, index + 1));
  }
  return { graph, decisions };
}

export interface TurningPoint extends Judged {
  /** For a mistake, what it lost. For a good call, what the other choices would have lost on average. */
  readonly size: number;
  readonly reason: Reason;
  /** Where a mistake bust somebody on their own side, who that was. */
  readonly busted: Seat | null;
}

/** In the graph's unit. `start`, `choice`, `others` and `luck` add up to `end`. */
export interface PlayerReview {
  readonly start: number;
  /** What their own choices gave up. */
  readonly choice: number;
  /** What other players' mistakes did for them, with any moves that were made for them. */
  readonly others: number;
  readonly luck: number;
  readonly end: number;
  /** From 0 to 1, over the choices that were not obvious. Null if there were none. */
  readonly accuracy: number | null;
  /** Up to three: their costliest mistakes, largest first, and then their best calls. */
  readonly turningPoints: readonly TurningPoint[];
}

const TURNING_POINTS = 3;
/** In multiples of the least that the adviser can tell: a mistake worth showing, and one that earns no accuracy at all. */
const [NOTABLE, GRAVE] = [2.5, 10];

const gapsIn = ({ advice }: Judged): number[] =>
  advice.slice(1).map(({ value }) => Math.abs(value - item(advice, 0).value));

/** Those that a seat made itself, and that were not obvious. */
export const realChoices = (decisions: readonly Judged[], seat: Seat): Judged[] =>
  decisions.filter((each) => each.seat === seat && !each.isForced && !each.isObvious);

/** Each choice scores the share that it kept of what was at stake. A close call cannot lose much. */
export function accuracyOf(judged: readonly Judged[]): number | null {
  const lost = judged.map((each) =>
    each.isBest ? 0 : each.loss / Math.max(GRAVE * slightAt(each.state), ...gapsIn(each)),
  );
  return judged.length > 0 ? 1 - sum(lost) / judged.length : null;
}

function turningPointsIn(coach: Coach, judged: readonly Judged[]): TurningPoint[] {
  const sized = judged
    .map((each) => ({ ...each, size: each.isBest ? sum(gapsIn(each)) / (each.advice.length - 1) : each.loss }))
    .filter(({ size, state }) => size >= NOTABLE * slightAt(state))
    .sort((one, other) => Number(one.isBest) - Number(other.isBest) || other.size - one.size);
  // The hits of one chase, like the two halves of one choice, are one story.
  const storyOf = ({ state, choice }: Judged): string =>
    typeof choice === 'string' ? `${state.round} ${choice}` : `${state.draws}`;
  return sized
    .filter((each, index) => sized.findIndex((other) => storyOf(other) === storyOf(each)) === index)
    .slice(0, TURNING_POINTS)
    .map((each) => ({
      ...each,
      reason: reasonFor(coach, each.state, each.seat, each.advice),
      busted: each.isBest ? null : bustedBy(coach, each.state, each.choice),
    }));
}

export function reviewPlayer(coach: Coach, { graph, decisions }: GameReview, seat: Seat): PlayerReview {
  function effectOf({ state, seat: chooser, at, loss }: Judged): number {
    if (isAlone(state)) return loss;
    if (isAlly(state, seat, chooser)) return -loss;
    // What a rival gives up goes to the other sides, by their chances.
    const { values } = graph.findLast((moment) => moment.at <= at) ?? item(graph, 0);
    const rest = 1 - item(values, chooser);
    return (
      loss *
      (rest > 1e-9 ? Math.min(1, item(values, seat) / rest) : 1 / (new Set(state.teams ?? values.keys()).size - 1))
    );
  }
  const isOwn = (each: Judged): boolean => each.seat === seat && !each.isForced;
  const counted = realChoices(decisions, seat);
  const [start, end] = [item(item(graph, 0).values, seat), item(item(graph, graph.length - 1).values, seat)];
  const choice = sum(decisions.filter(isOwn).map(effectOf));
  const others = sum(decisions.filter((each) => !isOwn(each)).map(effectOf));
  return {
    start,
    choice,
    others,
    luck: end - start - choice - others,
    end,
    accuracy: accuracyOf(counted),
    turningPoints: turningPointsIn(coach, counted),
  };
}
