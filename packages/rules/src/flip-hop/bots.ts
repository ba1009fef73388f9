import type { BotLevel, Plan, Seat } from '../game.ts';
import { item } from '../lists.ts';
import { between, seeded } from '../random.ts';
import { blockingDebt, hasView, isLimitedTo, liftMs, nextOnPath, type Rule, rulesOf, tollOf } from './dues.ts';
import { isRacing, isSameMove } from './race.ts';
import { nextMove } from './route.ts';
import type { Act, Debt, Move, Race, Racer, State } from './state.ts';
import type { Objective } from './tiles.ts';
import { cellsOf, type TileMove, wrongCells } from './tiles.ts';
import { canVote } from './vote.ts';

/** A model of a pair of eyes and a thumb, in milliseconds. */
interface Hands {
  /** Reading the next cell of the objective, and finding its tile. */
  readonly look: number;
  readonly tap: number;
  readonly drag: number;
  /** Leaving the grid for a toll's button, and finding the place again. */
  readonly reach: number;
  /** The percentage of rounds in which it overlooks the last wrong cell, and claims. */
  readonly slips: number;
}

const HANDS: Record<BotLevel, Hands> = {
  1: { look: 5200, tap: 1100, drag: 1900, reach: 2400, slips: 18 },
  2: { look: 1500, tap: 380, drag: 750, reach: 1100, slips: 10 },
  3: { look: 850, tap: 240, drag: 480, reach: 700, slips: 5 },
};

/** A bot has no eyes to cover and no honour to keep, so those forfeits cost it time by assumption. */
const HALF_VIEW_LOOKS = 1.6;
const TILTED_LOOKS = 1.5;
const HONOUR_SLOWDOWN = 1.3;

function lookMs(hands: Hands, rules: readonly Rule[]): number {
  return hands.look * (hasView(rules, 'half') ? HALF_VIEW_LOOKS : 1) * (hasView(rules, 'tilted') ? TILTED_LOOKS : 1);
}

interface Step {
  readonly act: Act;
  /** Before the hand can start, and then for the gesture itself. */
  readonly thinkMs: number;
  readonly handMs: number;
  readonly notBefore: number;
}

const isSong = (debt: Debt, rules: readonly Rule[]): boolean => tollOf(rules, debt).trigger === 'time';
const chargedAt = (debt: Debt, rules: readonly Rule[]): number => debt.from - (tollOf(rules, debt).graceMs ?? 0);

function payStep(debt: Debt, rules: readonly Rule[], hands: Hands, thinkMs: number): Step {
  const toll = tollOf(rules, debt);
  const cell = nextOnPath(toll, debt);
  const act: Act = { type: 'pay', slot: debt.slot, ...(cell !== undefined && { cell }) };
  const first = debt.presses === toll.presses;
  const handMs = first ? hands.reach : toll.path ? hands.tap * 1.3 : hands.tap * 0.7;
  return { act, thinkMs, handMs, notBefore: chargedAt(debt, rules) };
}

function tileStep({ dues, lastAct }: Racer, move: TileMove, rules: readonly Rule[], hands: Hands): Step {
  const handMs = move.type === 'swap' ? hands.drag : hands.tap;
  const inHand = lastAct.move !== null && cellsOf(lastAct.move).at(-1) === move.cell;
  const begun = dues.lifted?.cell === move.cell || isSameMove(move, dues.primed);
  const thinkMs = inHand || begun ? 0 : lookMs(hands, rules);
  if (liftMs(rules) !== null && dues.lifted?.cell !== move.cell) {
    return { act: { type: 'lift', cell: move.cell }, thinkMs, handMs: 0, notBefore: 0 };
  }
  // A detour has to be thought about, at each step.
  const detour = move.type !== 'flip' && isLimitedTo(rules, move.type === 'swap' ? 'neighbours' : 'anticlockwise');
  const awkward = detour ? hands.tap * 0.75 : 0;
  return {
    act: move,
    thinkMs: thinkMs + awkward,
    handMs,
    notBefore: Math.max(dues.lockedUntil, dues.lifted?.readyAt ?? 0),
  };
}

/** Every bot is asked after every move, and in a race of 36 all but one have the same answer as before. */
const nextMoves = new WeakMap<
  Racer,
  { readonly objective: Objective; readonly level: BotLevel; readonly move: TileMove | null }
>();

function nextMoveOf(racer: Racer, objective: Objective, rules: readonly Rule[], level: BotLevel): TileMove | null {
  const known = nextMoves.get(racer);
  if (known?.objective === objective && known.level === level) return known.move;
  const move = nextMove(racer.grid, objective, racer.facing, rules, level === 3);
  nextMoves.set(racer, { objective, level, move });
  return move;
}

function raceMove(state: State, race: Race, seat: Seat, level: BotLevel, now: number): Plan<Move> {
  const racer = item(state.racers, seat);
  const { grid, facing, dues, lastAct } = racer;
  const hands = HANDS[level];
  const rules = rulesOf(state.settings, racer);
  const onHonour = racer.forfeits.length - rules.filter(({ mechanism }) => mechanism.is !== 'honour').length;
  const tempo = between(0.75, 1.25, seeded(state.seed, state.round, seat, racer.acts)) * HONOUR_SLOWDOWN ** onHonour;
  const timeOf = (step: Step): number =>
    Math.round(Math.max(lastAct.at + step.thinkMs * tempo, step.notBefore) + step.handMs * tempo);

  const slips =
    state.settings.mode !== 'solo' &&
    !state.run &&
    seeded(state.seed, state.round, seat)(100) < hands.slips &&
    wrongCells(grid, race.objective, facing).length === 1;
  const move = slips ? null : nextMoveOf(racer, race.objective, rules, level);
  const fresh: Step = move
    ? tileStep(racer, move, rules, hands)
    : { act: { type: 'claim' }, thinkMs: lookMs(hands, rules), handMs: hands.tap, notBefore: 0 };
  // A singer thinks, finds the tiles locked, sings, and then makes the move that it had in mind.
  const justSang =
    racer.acts > 0 && dues.debts.some((debt) => isSong(debt, rules) && chargedAt(debt, rules) === lastAct.at);
  const wanted = justSang ? { ...fresh, thinkMs: 0 } : fresh;
  const debt = blockingDebt(dues, Math.max(now, timeOf(wanted)));
  const step = debt ? payStep(debt, rules, hands, isSong(debt, rules) ? wanted.thinkMs : 0) : wanted;
  return { at: timeOf(step), move: { ...step.act, round: state.round, act: racer.acts } };
}

export function botMove(state: State, seat: Seat, level: BotLevel, now: number): Plan<Move> | null {
  const { phase, round } = state;
  if (phase.is === 'race') return isRacing(state, seat) ? raceMove(state, phase, seat, level, now) : null;
  if (phase.is === 'ready' && state.flipper === seat)
    return { at: phase.since + 1000, move: { type: 'flipObjective', round } };
  if (phase.is !== 'vote' || !canVote(state, seat) || phase.votes[seat] !== null) return null;
  const random = seeded(state.seed, round, seat);
  return { at: phase.since + 1200 + random(1500), move: { type: 'vote', round, option: random(phase.options.length) } };
}
