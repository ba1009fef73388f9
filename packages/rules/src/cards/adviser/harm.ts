// What the cards that rivals have yet to draw, and aim, may do to a hand.

import type { Seat } from '../../game.ts';
import { item, without } from '../../lists.ts';
import type { Coach } from './coach.ts';
import type { Outlook } from './race.ts';
import { stillIn } from './race.ts';
import type { Spread, Worth } from './spread.ts';
import { add, at, zeros } from './spread.ts';
import type { Player, Survey } from './survey.ts';
import { isMoving, turnsFor } from './survey.ts';

/** The points that a card takes from a hand, or brings to one, when it does either. */
export const DENT = 9;

/** The chances that a hand is bust, or else dented `by` so many points. */
interface Harm {
  readonly bust: number;
  readonly dent: number;
  readonly by: number;
}

/** The harm that comes to a hand, by the score that it would otherwise end on. Null if none can. */
type Danger = ((points: number) => Harm) | null;

export const dented = (points: number, by = DENT): number => Math.max(points - by, Math.min(points, 0));

function harmOf({ attack }: Coach, cards: number): Harm {
  const bust = 1 - Math.exp(-attack.busts * cards);
  const dents = attack.dents * cards;
  const dent = 1 - Math.exp(-dents);
  return { bust, dent: (1 - bust) * dent, by: dent > 0 ? Math.round((DENT * dents) / dent) : 0 };
}

/** An empty hand that never stays takes about this many cards, and this many fewer for each that it holds. */
const [LONGEST_RUN, LESS_A_CARD] = [5.4, 0.75];

/** Gives the danger to a seat that takes so many more `cards`, and has `extra` cards aimed at it for certain. */
export function dangersAt(
  { coach, state, race, sides, sideOf, threats, attackRate }: Survey,
  players: readonly Player[],
): (seat: Seat, cards: number, extra?: number) => Danger {
  // Each side aims at the others in proportion to their threat.
  const pulls = zeros(sides.length);
  let all = 0;
  for (const [seat, { isExposed }] of players.entries()) {
    const pull = isExposed ? item(threats, item(sideOf, seat)) : 0;
    add(pulls, item(sideOf, seat), pull);
    all += pull;
  }
  const standings = players.map(({ points }, seat) => item(state.totals, seat) + points);

  return (seat, cards, extra = 0) => {
    const own = item(players, seat);
    const side = item(sideOf, seat);
    if (!own.isExposed) return null;
    const lasting = coach.reachesStayers ? Number.POSITIVE_INFINITY : cards + 0.5;

    /** `turn` is when the hand shows a winning score. From then on, rivals draw for as long as they can, and aim it all there. */
    function aimedBy(turn: number): number {
      let total = 0;
      for (let other = 0; other < players.length; other++) {
        const rival = item(players, other);
        if (sideOf[other] === side || !isMoving(rival.stance)) continue;
        const usual = (Math.min(rival.cards, lasting) * item(threats, side)) / (all - at(pulls, item(sideOf, other)));
        const chases = rival.stance.isFree ? stillIn(rival, turn) : 0;
        const run = Math.max(1, LONGEST_RUN - LESS_A_CARD * (rival.stance.hand.cards.length + turn - 1));
        total += usual + chases * Math.max(0, Math.min(run, lasting) - usual);
      }
      return total * attackRate + extra;
    }

    const usual = harmOf(coach, aimedBy(Number.POSITIVE_INFINITY));
    // No one hand of a team is the winning score.
    const winning =
      item(sides, side).length > 1
        ? Number.POSITIVE_INFINITY
        : Math.max(race.target, ...without(standings, seat)) - item(state.totals, seat);
    const ferocity = own.points >= winning ? race.spite : race.wariness;
    let utmost: Harm | undefined;
    return (points) => {
      if (points < winning) return usual;
      utmost ??= harmOf(coach, ferocity * aimedBy(turnsFor(state, winning - own.points)));
      return utmost;
    };
  };
}

function harmed({ low, chances: before }: Spread, danger: NonNullable<Danger>): Spread {
  const chances = zeros(before.length);
  for (let index = 0; index < chances.length; index++) {
    const chance = at(before, index);
    if (chance === 0) continue;
    const { bust, dent, by } = danger(low + index);
    add(chances, index, chance * (1 - bust - dent));
    add(chances, dented(low + index, by) - low, chance * dent);
    add(chances, -low, chance * bust);
  }
  return { low, chances };
}

export const underFire = (player: Player, danger: Danger): Outlook =>
  danger
    ? { spread: harmed(player.spread, danger), cards: player.cards, peak: () => harmed(player.peak(), danger) }
    : player;

export function despite(worth: Worth, danger: Danger): Worth {
  if (!danger) return worth;
  const lost = worth(0);
  return (points) => {
    const { bust, dent, by } = danger(points);
    return (1 - bust - dent) * worth(points) + (dent > 0 ? dent * worth(dented(points, by)) : 0) + bust * lost;
  };
}
