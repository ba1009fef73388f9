// Positions from seeded self-play in which one choice is clearly best.
import type { Seat } from '../../game.ts';
import { best, item, range } from '../../lists.ts';
import { pick, seeded, shuffle } from '../../random.ts';
import { contextAt } from '../../simulate.ts';
import type { CardGame } from '../game.ts';
import type { State } from '../state.ts';
import type { Advice } from './advise.ts';
import type { Coach } from './coach.ts';
import type { Reason } from './reason.ts';
import { reasonFor } from './reason.ts';
import { selfPlay } from './self-play.ts';
import { isObvious, isSameChoice, ruleOfThumb } from './thumb.ts';

/** A lead to protect, a last chase, a finish within reach, a deck worth counting, and whom to aim at. */
export type Theme = 'lead' | 'chase' | 'finish' | 'deck' | 'target';

export interface Puzzle {
  readonly state: State;
  readonly seat: Seat;
  /** The first is the answer. */
  readonly advice: Advice;
  readonly reason: Reason;
  readonly theme: Theme;
  /** The rule of thumb gets it wrong. */
  readonly isTrap: boolean;
  /** The rating of somebody who would solve it half the time: a guess from its features, and no measurement. */
  readonly difficulty: number;
}

const THEMES: Record<Reason['is'], Theme | null> = {
  stayWins: 'lead',
  hardToCatch: 'lead',
  easyToCatch: 'lead',
  thinCushion: 'lead',
  overTheLine: 'lead',
  ahead: 'lead',
  short: 'chase',
  rivalNearTheLine: 'chase',
  behind: 'chase',
  nearTheLine: 'finish',
  oneFromSeven: 'deck',
  safe: 'deck',
  fewRepeats: 'deck',
  manyRepeats: 'deck',
  worthTheRisk: null,
  notWorthTheRisk: null,
  busts: 'target',
  makesSeven: 'target',
  draws: 'target',
  stops: 'target',
  changes: 'target',
};

const DIFFICULTIES: Record<Theme, number> = { chase: 800, lead: 850, finish: 950, target: 1000, deck: 1050 };
const [FOR_A_TRAP, FOR_A_SEAT, FOR_HALF_THE_MARGIN] = [250, 40, 110];

/** The answer beats the next best by this chance of winning, at least. */
const LEAST_MARGIN = 0.03;
const SEATS = [2, 2, 3, 3, 4];
/** A newcomer's first puzzles are all hit or stay. */
const FIRST_PUZZLES = 5;
const KINDS = ['hit', 'hit', 'hit', 'stay', 'stay', 'stay', 'aim', 'aim'] as const;
const TRAPS = [true, true, true, false, false, false];
/** A puzzle is picked from this many games at least. One of the theme that was drawn may be this much further from the rating. */
const [LEAST_GAMES, FOR_THE_THEME] = [3, 200];
/** Nobody is tempted to stay on less, unless it reaches the target. */
const TEMPTING = 21;

function puzzleAt(coach: Coach, state: State, seat: Seat, advice: Advice): Puzzle | null {
  const [answer, next] = advice;
  const { phase } = state;
  if (!answer || !next || answer.value - next.value < LEAST_MARGIN || isObvious(coach, state, seat, advice))
    return null;
  // One tap answers a puzzle, and nothing that is waiting to be played bears on it.
  const isHalf =
    phase.is === 'aiming' &&
    (coach.sequel?.(state, phase, item(phase.targets, 0), []) || coach.variant.takeBack?.(state, phase, 0));
  if (isHalf || state.pending.length > 1) return null;
  const reason = reasonFor(coach, state, seat, advice);
  const theme = THEMES[reason.is];
  if (!theme || (answer.choice === 'hit' && reason.points < TEMPTING && theme !== 'lead')) return null;
  const isTrap = !isSameChoice(answer.choice, ruleOfThumb(coach, state, seat));
  const difficulty =
    DIFFICULTIES[theme] +
    Number(isTrap) * FOR_A_TRAP +
    (state.hands.length - 2) * FOR_A_SEAT +
    Math.log2(0.12 / (answer.value - next.value)) * FOR_HALF_THE_MARGIN;
  return { state, seat, advice, reason, theme, isTrap, difficulty: Math.round(difficulty) };
}

export interface Solver {
  readonly rating: number;
  /** How many puzzles they have answered. */
  readonly answered: number;
}

export const NEW_SOLVER: Solver = { rating: 1000, answered: 0 };

const kindOf = ({ advice }: Puzzle): (typeof KINDS)[number] => {
  const { choice } = item(advice, 0);
  return typeof choice === 'string' ? choice : 'aim';
};

/** A solver's next puzzle. The same seed and solver always get the same. */
export function dealPuzzle(game: CardGame, coach: Coach, seed: number, { rating, answered }: Solver): Puzzle {
  const random = seeded(seed, answered);
  const inTurn = <Each>(all: readonly Each[]): Each =>
    item(shuffle(all, seeded(seed, Math.floor(answered / all.length), all.length)), answered % all.length);
  // The answer is drawn first, so that no habit, such as always hitting, does better than a guess.
  const drawn = inTurn(KINDS);
  const kind = drawn === 'aim' && answered < FIRST_PUZZLES ? pick(['hit', 'stay'], random) : drawn;
  const isTrap = inTurn(TRAPS);
  const theme = pick(Object.keys(DIFFICULTIES), random);
  const found: Puzzle[] = [];
  for (let games = 0; games < LEAST_GAMES || found.length === 0; games++) {
    const players = range(pick(SEATS, random)).map(String);
    const opening = game.start({ ...game.defaults, turnSeconds: 0 }, players, contextAt(0, random));
    for (const { state, asked } of selfPlay(game, coach, opening, random)) {
      const puzzle = asked && puzzleAt(coach, state, asked.seat, asked.advice);
      if (puzzle && puzzle.isTrap === isTrap && kindOf(puzzle) === kind) found.push(puzzle);
    }
  }
  return best(found, (puzzle) => Number(puzzle.theme === theme) * FOR_THE_THEME - Math.abs(puzzle.difficulty - rating));
}

/** Elo's update, with steps that shrink as the rating settles. A coin gets half of any puzzles right, and must gain nothing. */
export function afterPuzzle({ rating, answered }: Solver, difficulty: number, isSolved: boolean): Solver {
  const likely = Math.max(0.5, 1 / (1 + 10 ** ((difficulty - rating) / 400)));
  const step = Math.max(24, 120 / Math.sqrt(1 + answered / 2));
  const change = Math.max(1, Math.round(step * (isSolved ? 1 - likely : likely)));
  return { rating: Math.max(0, rating + (isSolved ? change : -change)), answered: answered + 1 };
}
