// How a hand's round may end, worked forward from the foot of its ladder.
import type { Stance } from './coach.ts';
import type { Ladder } from './ladder.ts';
import { climbersAt, flurryStride, survival } from './ladder.ts';
import type { Solved } from './solve.ts';
import { idlersIn, moversAt } from './solve.ts';
import type { Spread } from './spread.ts';
import { add, addScaled, at, zeros } from './spread.ts';

export interface Forecast {
  readonly spread: Spread;
  /** How many cards it takes on average. */
  readonly cards: number;
}

/** With no `play`, the hand never stays, and the forecast is of the most points that it holds at any time. */
export function forecast(ladder: Ladder, { owed, isFree }: Stance, isLast: boolean, play?: Solved): Forecast {
  const { points, sevens, shares, draws, top } = ladder;
  const last = points.length - 1;
  const low = Math.min(0, at(points, 0), at(sevens, 0));
  const chances = zeros(Math.max(0, at(sevens, last), ...draws.resets.map(({ worth }) => worth)) - low + 1);
  let [bare, shielded] = [zeros(points.length), zeros(points.length)];
  (ladder.isShielded ? shielded : bare)[0] = 1;

  function end(rung: number, score: number, chance: number): void {
    add(chances, (play || !isFree ? score : Math.max(score, at(points, rung))) - low, chance);
  }

  /** Follows the cards that leave a rung or repeat on it. `each` is the chance of being there and drawing any one card. */
  function leave(rung: number, isShielded: boolean, each: number): void {
    const into = isShielded ? shielded : bare;
    const seventh = at(ladder.seventh, rung);
    const climbing = each * climbersAt(ladder, rung);
    if (seventh < 1) addScaled(into, rung, shares, climbing * (1 - seventh));
    if (seventh > 0)
      for (let worth = 1; worth < shares.length; worth++)
        add(chances, at(sevens, rung + worth) - low, climbing * seventh * at(shares, worth));
    for (const { worth, count } of draws.pluses) add(into, Math.min(last, rung + worth), each * count);
    for (const { worth, count } of draws.resets) end(rung, worth, each * count);
    if (isShielded) add(bare, rung, each * at(ladder.repeats, rung));
    else end(rung, 0, each * at(ladder.repeats, rung));
    if (!isLast) return;
    const alive = survival(ladder, rung, isShielded);
    end(rung, at(points, rung), each * draws.backfires.stops);
    end(rung, 0, each * draws.backfires.flurries * (1 - alive));
    add(bare, Math.min(last, rung + flurryStride(ladder)), each * draws.backfires.flurries * alive);
  }

  const idlers = idlersIn(ladder, isLast);
  let cards = 0;
  for (let taken = 0; taken < owed; taken++) {
    const before = [bare, shielded];
    [bare, shielded] = [zeros(points.length), zeros(points.length)];
    for (const [layer, from] of before.entries())
      for (let rung = 0; rung <= last; rung++) {
        const chance = at(from, rung);
        if (chance === 0) continue;
        const into = layer ? shielded : bare;
        const all = rung < top ? moversAt(ladder, rung, isLast) + idlers + draws.shields : 0;
        if (all === 0) add(into, rung, chance);
        else {
          cards += chance;
          leave(rung, layer === 1, chance / all);
          add(into, rung, (chance / all) * idlers);
          add(shielded, rung, (chance / all) * draws.shields);
        }
      }
  }

  for (let rung = 0; rung <= last; rung++) {
    if (at(bare, rung) + at(shielded, rung) === 0) continue;
    const movers = isFree && rung < top ? moversAt(ladder, rung, isLast) : 0;
    const hitsBare = movers > 0 && (!play || at(play.bare, rung) > at(play.stays, rung));
    const hitsShielded = movers > 0 && (!play || at(play.shielded, rung) > at(play.stays, rung));
    if (hitsBare) {
      const shielding = (at(bare, rung) * draws.shields) / (movers + draws.shields);
      add(bare, rung, -shielding);
      add(shielded, rung, shielding);
    }
    if (hitsShielded && at(shielded, rung) > 0) leave(rung, true, at(shielded, rung) / movers);
    if (hitsBare) leave(rung, false, at(bare, rung) / movers);
    const hitting = (hitsBare ? at(bare, rung) : 0) + (hitsShielded ? at(shielded, rung) : 0);
    if (hitting > 0) cards += (hitting * (movers + idlers)) / movers;
    end(rung, at(points, rung), (hitsBare ? 0 : at(bare, rung)) + (hitsShielded ? 0 : at(shielded, rung)));
  }
  while (chances.length > 1 - low && chances.at(-1) === 0) chances.pop();
  return { spread: { low, chances }, cards };
}
