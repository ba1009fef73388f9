// The best play of one hand, worked back from the top of its ladder.
import type { Ladder } from './ladder.ts';
import { climbersAt, flurryStride, survival } from './ladder.ts';
import type { Worth } from './spread.ts';
import { at, weighted, zeros } from './spread.ts';

/** What each rung is worth, without a shield and with one. */
interface Rungs {
  readonly bare: number[];
  readonly shielded: number[];
}

export interface Solved extends Rungs {
  readonly stays: readonly number[];
  readonly sevens: readonly number[];
  readonly bust: number;
  readonly worth: Worth;
  /** Nobody else is in reach, so the cards that it would aim fall on itself. */
  readonly isLast: boolean;
  /** The same hand once it has drawn a card to aim. Without this, such a card changes nothing. */
  readonly afterAttack: Rungs | undefined;
}

const attacksIn = ({ draws }: Ladder, isLast: boolean): number => (isLast ? draws.backfires.dents : draws.attacks);

/** How many cards leave a rung or bust on it, shields and attacks aside. */
export function moversAt(ladder: Ladder, rung: number, isLast: boolean): number {
  const { stops, flurries } = ladder.draws.backfires;
  return climbersAt(ladder, rung) + at(ladder.repeats, rung) + ladder.extras + (isLast ? stops + flurries : 0);
}

/** How many cards leave the hand as it is, shields aside. */
export function idlersIn({ draws }: Ladder, isLast: boolean): number {
  return at(draws.fresh, 0) + draws.attacks - (isLast ? draws.backfires.stops + draws.backfires.flurries : 0);
}

/** The summed worth of the cards that leave a rung. */
function onward(ladder: Ladder, solved: Solved, rungs: Rungs, rung: number, isShielded: boolean): number {
  const { shares, draws } = ladder;
  const values = isShielded ? rungs.shielded : rungs.bare;
  const last = values.length - 1;
  const seventh = at(ladder.seventh, rung);
  const plain = seventh < 1 ? weighted(values, rung, shares) : 0;
  const seven = seventh > 0 ? weighted(solved.sevens, rung, shares) : 0;
  let total = climbersAt(ladder, rung) * ((1 - seventh) * plain + seventh * seven);
  for (const { worth, count } of draws.pluses) total += count * at(values, Math.min(last, rung + worth));
  if (!solved.isLast) return total;
  const alive = survival(ladder, rung, isShielded);
  const flurried = alive * at(rungs.bare, Math.min(last, rung + flurryStride(ladder))) + (1 - alive) * solved.bust;
  return total + draws.backfires.stops * at(solved.stays, rung) + draws.backfires.flurries * flurried;
}

function resetsWorth({ draws }: Ladder, worth: Worth): number {
  let total = 0;
  for (const reset of draws.resets) total += reset.count * worth(reset.worth);
  return total;
}

export function solve(ladder: Ladder, worth: Worth, isLast: boolean, afterAttack?: Rungs): Solved {
  const { points, top, draws } = ladder;
  const [stays, sevens] = [zeros(points.length), zeros(points.length)];
  const firstSeven = ladder.seventh.findIndex((chance) => chance > 0);
  for (let rung = 0; rung < points.length; rung++) {
    stays[rung] = worth(at(points, rung));
    if (firstSeven >= 0 && rung >= firstSeven) sevens[rung] = worth(at(ladder.sevens, rung));
  }
  const [bare, shielded, bust] = [stays.slice(), stays.slice(), worth(0)];
  const solved = { bare, shielded, stays, sevens, bust, worth, isLast, afterAttack };
  const resets = resetsWorth(ladder, worth);
  const attacks = afterAttack ? attacksIn(ladder, isLast) : 0;
  // After a card that changes nothing the choice is the same again, so such cards are left out.
  for (let rung = top - 1; rung >= 0; rung--) {
    const cards = moversAt(ladder, rung, isLast) + attacks;
    if (cards === 0) continue;
    const stay = at(stays, rung);
    const repeats = at(ladder.repeats, rung);
    const attacked = afterAttack ? attacks * at(afterAttack.bare, rung) : 0;
    const hit = onward(ladder, solved, solved, rung, false) + resets + attacked + repeats * bust;
    bare[rung] = Math.max(stay, hit / cards);
    if (!ladder.isShielded && draws.shields === 0) continue;
    const attackedSafely = afterAttack ? attacks * at(afterAttack.shielded, rung) : 0;
    const safeHit = onward(ladder, solved, solved, rung, true) + resets + attackedSafely + repeats * at(bare, rung);
    shielded[rung] = Math.max(stay, safeHit / cards);
    bare[rung] = Math.max(stay, (hit + draws.shields * at(shielded, rung)) / (cards + draws.shields));
  }
  return solved;
}

/** The worth of taking one card from a rung, whatever it is, and going on from `rungs`. */
export function afterCard(ladder: Ladder, solved: Solved, rungs: Rungs, rung: number, isShielded: boolean): number {
  const { isLast, afterAttack } = solved;
  const { shields, fresh } = ladder.draws;
  const layer = isShielded ? 'shielded' : 'bare';
  const same = at(rungs[layer], rung);
  const idlers = idlersIn(ladder, isLast);
  const aimed = afterAttack ? attacksIn(ladder, isLast) * (at(afterAttack[layer], rung) - at(solved[layer], rung)) : 0;
  const total =
    onward(ladder, solved, rungs, rung, isShielded) +
    resetsWorth(ladder, solved.worth) +
    at(ladder.repeats, rung) * (isShielded ? at(rungs.bare, rung) : solved.bust) +
    shields * at(rungs.shielded, rung) +
    idlers * same +
    at(fresh, 0) * at(ladder.seventh, rung) * (at(solved.sevens, rung) - same) +
    aimed;
  const cards = moversAt(ladder, rung, isLast) + shields + idlers;
  return cards > 0 ? total / cards : same;
}

/** The worth of a hand that must take some cards first, and is then free to play on or not. */
export function worthOwing(ladder: Ladder, solved: Solved, owed: number, isFree: boolean): number {
  let rungs: Rungs = isFree ? solved : { bare: [...solved.stays], shielded: [...solved.stays] };
  const hasShields = ladder.isShielded || ladder.draws.shields > 0;
  for (let before = owed - 1; before >= 0; before--) {
    const earlier = { bare: rungs.bare.slice(), shielded: rungs.shielded.slice() };
    for (let rung = Math.min(ladder.top - 1, before * ladder.shares.length); rung >= 0; rung--) {
      earlier.bare[rung] = afterCard(ladder, solved, rungs, rung, false);
      if (hasShields) earlier.shielded[rung] = afterCard(ladder, solved, rungs, rung, true);
    }
    rungs = earlier;
  }
  return at(ladder.isShielded ? rungs.shielded : rungs.bare, 0);
}
