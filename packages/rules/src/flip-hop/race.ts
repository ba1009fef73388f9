import { type GameContext, refuse, type Seat } from '../game.ts';
import { item } from '../lists.ts';
import { claim, hasClaimed, timeClaim } from './claims.ts';
import {
  blockingDebt,
  charge,
  duesAfter,
  forbidden,
  isLimitedTo,
  liftMs,
  nextOnPath,
  rulesOf,
  tollOf,
} from './dues.ts';
import type { HopRefusal } from './state.ts';
import { type Event, isOnFloor, type RaceMove, type State } from './state.ts';
import { type Cell, cellsOf, type TileMove, wrongCells } from './tiles.ts';
import { LATE_CLAIM_MS } from './timings.ts';

/** A note sung long before it is due keeps the song going, but does not set the clappers off. */
const EARLY_NOTE_MS = 1500;

/** Whether a seat may touch its tiles now. Tiles, bots and the server all ask here. */
export const isRacing = ({ phase, racers }: State, seat: Seat): boolean =>
  phase.is === 'race' && isOnFloor(item(racers, seat)) && !hasClaimed(phase.claims, seat);

/** Decides an act in a race. The browser runs this too, with no slack, to show a move before the server answers. */
export function decideAct(
  state: State,
  seat: Seat,
  move: RaceMove,
  context: GameContext,
  slack: number,
): Event[] | HopRefusal {
  const { phase: race, settings } = state;
  const { now } = context;
  const racer = item(state.racers, seat);
  if (!isOnFloor(racer)) return refuse(racer.isResting ? 'notYourTurn' : 'out');
  if (race.is === 'verdict') return (move.type === 'claim' && lateClaim(state, seat, context)) || refuse('tooLate');
  if (race.is !== 'race') return refuse('wrongPhase');
  if (!isRacing(state, seat)) return refuse('claimed');
  if (move.act !== racer.acts) return refuse('stale');

  switch (move.type) {
    case 'claim': {
      if (blockingDebt(racer.dues, now - slack)) return refuse('tollOwed');
      const wrong = settings.mode === 'solo' || state.run ? wrongCells(racer.grid, race.objective, racer.facing) : [];
      return [wrong.length ? { type: 'checked', seat, wrong, at: now } : claim(state, race, seat, context)];
    }
    case 'lift': {
      const ms = liftMs(rulesOf(settings, racer));
      if (ms === null) return refuse('nothingOwed');
      return [
        { type: 'prepared', seat, at: now, dues: { ...racer.dues, lifted: { cell: move.cell, readyAt: now + ms } } },
      ];
    }
    case 'pay':
      return pay(state, seat, move.slot, move.cell, now);
    default:
      return moveTiles(state, seat, bare(move), now, slack);
  }
}

function bare(move: TileMove): TileMove {
  const { cell } = move;
  if (move.type === 'swap') return { type: 'swap', cell, with: move.with };
  return move.type === 'rotate' ? { type: 'rotate', cell, by: move.by } : { type: 'flip', cell };
}

export function isSameMove(a: TileMove, b: TileMove | null): boolean {
  if (a.type !== b?.type || (a.type === 'rotate' && b.type === 'rotate' && a.by !== b.by)) return false;
  return cellsOf(a).every((cell) => cellsOf(b).includes(cell));
}

function moveTiles(state: State, seat: Seat, move: TileMove, at: number, slack: number): Event[] | HopRefusal {
  if (move.type === 'swap' && move.cell === move.with) return refuse('badMove');
  const racer = item(state.racers, seat);
  const rules = rulesOf(state.settings, racer);
  if (rules.length === 0) return [{ type: 'moved', seat, move, at }];
  const { dues, grid } = racer;
  const refusal = forbidden(dues, rules, move, at, slack);
  if (refusal) return refusal;
  if (isLimitedTo(rules, 'twice') && !isSameMove(move, dues.primed)) {
    return [{ type: 'prepared', seat, at, dues: { ...dues, primed: move } }];
  }
  return [{ type: 'moved', seat, move, at, dues: duesAfter(dues, rules, grid, move, at) }];
}

function pay(state: State, seat: Seat, slot: number, cell: Cell | undefined, at: number): Event[] | HopRefusal {
  const racer = item(state.racers, seat);
  const debt = racer.dues.debts.find((owed) => owed.slot === slot);
  if (!debt) return refuse('nothingOwed');
  const rules = rulesOf(state.settings, racer);
  const toll = tollOf(rules, debt);
  if (toll.path && cell !== nextOnPath(toll, debt)) return refuse('lapOrder');

  const done = debt.presses === 1;
  const debts = racer.dues.debts.flatMap((owed) =>
    owed !== debt ? [owed] : done ? [] : [{ ...debt, presses: debt.presses - 1 }],
  );
  const dues = charge({ ...racer.dues, debts }, rules, (trigger) => trigger === 'time', at);
  const paid: Event = { type: 'paid', seat, slot, done, at, dues };
  // A clap sets off no claps, or two clappers would never finish.
  const applauded = done && toll.trigger !== 'toll' && at >= debt.from - EARLY_NOTE_MS;
  return applauded ? [paid, ...chargeClappers(state, seat, at)] : [paid];
}

function chargeClappers(state: State, payer: Seat, now: number): Event[] {
  return state.racers.flatMap((racer, seat): Event[] => {
    if (seat === payer || !isRacing(state, seat)) return [];
    const dues = charge(racer.dues, rulesOf(state.settings, racer), (trigger) => trigger === 'toll', now);
    return dues === racer.dues ? [] : [{ type: 'charged', seat, dues }];
  });
}

function lateClaim({ phase, verdicts }: State, seat: Seat, context: GameContext): Event[] | null {
  const claims = verdicts.at(-1)?.claims ?? [];
  const [first] = claims;
  if (phase.is !== 'verdict' || !first || hasClaimed(claims, seat) || context.now > phase.since + LATE_CLAIM_MS)
    return null;
  const made = timeClaim(seat, phase.raceSince, context);
  return [{ type: 'claimedLate', claim: { seat, ms: Math.max(made.ms, first.ms) } }];
}
