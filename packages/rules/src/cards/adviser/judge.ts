// The decisions in a game's events, each beside the advice for it.
import type { Seat } from '../../game.ts';
import { item } from '../../lists.ts';
import type { Event, State } from '../state.ts';
import { isAsking } from '../state.ts';
import type { Advice, Choice } from './advise.ts';
import { advise, isAlone } from './advise.ts';
import type { Coach } from './coach.ts';
import { isObvious, isSameChoice } from './thumb.ts';

interface Answer {
  readonly seat: Seat;
  /** The table when they were asked, and how many of the game's events had happened by then. */
  readonly state: State;
  readonly at: number;
  readonly choice: Choice;
  /** It was made for them, by the timer or in their absence. */
  readonly isForced: boolean;
}

export interface Judged extends Answer {
  readonly advice: Advice;
  /** What it gave up beside the best choice: a chance of winning or, alone, rounds. */
  readonly loss: number;
  /** It was the best, or too near to tell. */
  readonly isBest: boolean;
  /** Anybody would have done the same, or nothing hung on it. A mistake is never obvious. */
  readonly isObvious: boolean;
}

/** The adviser cannot tell choices apart by less than this: a chance at a table for two, or rounds. */
const SLIGHT = { chance: 0.002, rounds: 0.01 };

/** A lead is worth less at a larger table, and so is a mistake. */
export const slightAt = (state: State): number =>
  isAlone(state) ? SLIGHT.rounds : SLIGHT.chance * Math.sqrt(2 / state.hands.length);

/** All at once, the table is as it was before anybody's choice was known. A queued stay counts when its turn comes. */
function answersIn(coach: Coach, opening: State, events: readonly Event[]): Answer[] {
  const answers: Answer[] = [];
  let state = opening;
  let asked = isAsking(state.phase) || state.phase.is === 'picking' ? { state, at: 0 } : null;
  let isTimedOut = false;
  for (const [at, event] of events.entries()) {
    const isForced = isTimedOut || ('forced' in event && event.forced !== undefined);
    const question = asked?.state.phase;
    const aimed = coach.answerIn(event);
    if (event.type === 'chose' && (asked || !state.settings.allAtOnce)) {
      const { seat, decision } = event;
      const queued = { state: { ...state, phase: { is: 'turn', seat, since: 0, until: null } } as const, at };
      answers.push({ ...(asked ?? queued), seat, choice: decision.choice, isForced });
      if (question?.is !== 'picking') asked = null;
    } else if (event.type === 'picksShown' && asked) {
      for (const seat of event.hitters)
        answers.push({ ...asked, seat, choice: 'hit', isForced: event.late?.includes(seat) ?? false });
      asked = null;
    } else if (aimed === 'takenBack') answers.pop();
    else if (aimed !== null) {
      // Only the second half of a choice says who made it.
      const half = answers.at(-1);
      if (half && isForced && isFirstHalf(coach, half, state)) answers[answers.length - 1] = { ...half, isForced };
      if (asked && question?.is === 'aiming') answers.push({ ...asked, seat: question.seat, choice: aimed, isForced });
      asked = null;
    }
    state = coach.variant.apply(state, event);
    if (event.type === 'asked' || event.type === 'askedAll') asked = { state, at: at + 1 };
    isTimedOut = event.type === 'timedOut';
  }
  return answers;
}

/** Whether the same player is still in the middle of that choice, with no card drawn or moved since. */
function isFirstHalf(coach: Coach, { state, seat, choice }: Answer, now: State): boolean {
  const { phase } = state;
  if (phase.is !== 'aiming' || typeof choice === 'string' || now.hands !== state.hands || now.draws !== state.draws)
    return false;
  return coach.sequel?.(state, phase, choice, [])?.chooser === seat;
}

/** Every decision that had more than one answer, in order: one seat's, or else everybody's. */
export function* judge(coach: Coach, opening: State, events: readonly Event[], only?: Seat): Generator<Judged> {
  const answers = answersIn(coach, opening, events);
  for (const [index, answer] of answers.entries()) {
    const { state, seat, choice } = answer;
    const advice = only === undefined || seat === only ? advise(coach, state, seat) : null;
    const chosen = advice?.find((option) => isSameChoice(option.choice, choice));
    if (!advice || !chosen || advice.length === 1) continue;
    const gapTo = ({ value }: Advice[number]): number => (item(advice, 0).value - value) * (isAlone(state) ? -1 : 1);
    // The first half of a choice is as good as the best second half, which is searched more fully once it is asked.
    const next = answers[index + 1];
    const rest = next?.seat === seat && isFirstHalf(coach, answer, next.state) ? advise(coach, next.state, seat) : null;
    const loss = Math.max(0, Math.min(gapTo(chosen), gapTo(rest?.[0] ?? chosen)));
    const isBest = loss < slightAt(state);
    const isMoot = gapTo(item(advice, advice.length - 1)) < slightAt(state);
    yield { ...answer, advice, loss, isBest, isObvious: isBest && (isMoot || isObvious(coach, state, seat, advice)) };
  }
}
