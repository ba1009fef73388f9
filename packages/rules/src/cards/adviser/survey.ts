// The table as the adviser sees it: how each hand is likely to end, and whom the cards still to come will be aimed at.

import type { Seat } from '../../game.ts';
import { item, range, sum, without } from '../../lists.ts';
import { membersOf } from '../../teams.ts';
import type { Pile } from '../deck.ts';
import { racingTotals, targetOf } from '../ending.ts';
import { nextPile } from '../odds.ts';
import { isFlip7 } from '../score.ts';
import type { State } from '../state.ts';
import { isActive } from '../state.ts';
import type { Coach, Fitted, Stance } from './coach.ts';
import { forecast } from './forecast.ts';
import type { Ladder } from './ladder.ts';
import { ladderOf } from './ladder.ts';
import type { Outlook, Race, Rival } from './race.ts';
import { chanceAgainst, offsetsOf, raceOf, rivalOf, roundsAlone } from './race.ts';
import { solve } from './solve.ts';
import type { Spread, Worth } from './spread.ts';
import { certain, expected } from './spread.ts';

/** What stays the same while choices are weighed. */
export interface Ground {
  readonly coach: Coach;
  readonly state: State;
  readonly fitted: Fitted;
  readonly race: Race;
  readonly sides: readonly (readonly Seat[])[];
  readonly sideOf: readonly number[];
  /** Each side's totals, added up. */
  readonly banked: readonly number[];
  /** What a hand's further cards are likely to come from, and the share of them that are aimed. */
  readonly pile: Pile;
  readonly attackRate: number;
}

export interface Player extends Outlook {
  readonly stance: Stance;
  readonly points: number;
  /** Null if it will take no more cards. */
  readonly ladder: Ladder | null;
  /** Whether a card could be aimed at it, and whether at nobody else. */
  readonly isExposed: boolean;
  readonly isLast: boolean;
}

export interface Survey extends Ground {
  readonly players: readonly Player[];
  /** By side: how much the others would like to stop it. */
  readonly threats: readonly number[];
  readonly isNearEnd: boolean;
  /** What each of its scores is worth to a seat, if no more cards are aimed. */
  worthTo(seat: Seat): Worth;
}

/** A draw pile that will not last this many turns is counted with the discards. */
const TURNS_AHEAD = 2;
/** Rivals are taken to play for points until a side is this likely to reach the target in this round. */
const NEAR_THE_END = 0.02;
/** Then this many of the strongest play to win. */
const CONTENDERS = 4;

/** Some cards fall even on those who cannot win. */
const LEAST_THREAT = 0.05;

function groundOf(coach: Coach, state: State): Ground {
  const { hands, drawPile, discards, settings, totals } = state;
  const { deck } = coach.variant;
  const sideOf = state.teams ?? hands.map((_, seat) => seat);
  const sides = state.teams ? membersOf(state.teams) : sideOf.map((seat) => [seat]);
  const draws = coach.draws({ cards: [], status: 'active' }, drawPile, settings);
  const isShort = sum(draws.fresh) <= TURNS_AHEAD * Math.min(hands.filter(isActive).length, deck.cards.length);
  const pile = isShort ? drawPile.map((count, place) => count + item(discards, place)) : drawPile;
  const { attacks } = isShort ? coach.draws({ cards: [], status: 'active' }, pile, settings) : draws;
  const fitted = coach.fitted(settings);
  return {
    coach,
    state,
    fitted,
    race: raceOf(fitted, targetOf(state), racingTotals(state, totals), hands.length),
    sides,
    sideOf,
    banked: sides.map((seats) => sum(seats.map((seat) => item(totals, seat)))),
    pile,
    attackRate: attacks / Math.max(1, sum(pile)),
  };
}

export const stopped = ({ hand }: Pick<Stance, 'hand'>): Stance => ({ hand, owed: 0, isFree: false });

export function stanceIn(coach: Coach, state: State, seat: Seat): Stance {
  const stance = coach.stance(state, seat);
  return stance.isFree && state.hitters?.includes(seat) ? { ...stance, owed: stance.owed + 1 } : stance;
}

export const isMoving = ({ owed, isFree }: Stance): boolean => isFree || owed > 0;

const isReachable = ({ reachesStayers }: Coach, stance: Stance): boolean =>
  reachesStayers ? stance.hand.status !== 'bust' : isMoving(stance);

/** A hand that is played for points stays by this score. */
const PLAIN_GOAL = 32;

/** A hand that is played for the most `worth`, or else for points. `rivalsIn` is how many other hands can be aimed at. */
export function playerOf(ground: Ground, stance: Stance, rivalsIn: number, worth?: Worth): Player {
  const { coach, state, pile } = ground;
  const points = coach.variant.score(stance.hand, state.settings);
  const [isExposed, isLast] = [isReachable(coach, stance), rivalsIn === 0];
  if (!isMoving(stance)) {
    const spread = certain(points);
    return { stance, points, ladder: null, isExposed, isLast, spread, cards: 0, peak: () => spread };
  }
  const ladderTo = (goal: number): Ladder =>
    ladderOf(coach, stance.hand, pile, state.settings, stance.isFree ? goal : 0, Math.max(1, stance.owed));
  const ladder = ladderTo(worth ? Number.POSITIVE_INFINITY : PLAIN_GOAL);
  const { spread, cards } = forecast(ladder, stance, isLast, solve(ladder, worth ?? ((score) => score), isLast));
  let most: Spread | undefined = stance.isFree ? undefined : spread;
  // By the time of a chase, the one who is chased has stayed.
  const peak = (): Spread =>
    (most ??= forecast(
      worth ? ladder : ladderTo(Number.POSITIVE_INFINITY),
      stance,
      rivalsIn <= Number(!coach.reachesStayers),
    ).spread);
  return { stance, points, ladder, isExposed, isLast, spread, cards, peak };
}

export const exposedBesides = (players: readonly Player[], seat: Seat): number =>
  players.filter((player, other) => other !== seat && player.isExposed).length;

/** Where nothing else tells two scores apart, the higher is better. */
export const forPointsToo =
  (worth: Worth): Worth =>
  (points) =>
    worth(points) + points * 1e-12;

export const rivalsAt = ({ race, sides, banked }: Ground, outlooks: readonly Outlook[]): Rival[] =>
  sides.map((seats, side) =>
    rivalOf(
      race,
      item(banked, side),
      seats.map((seat) => item(outlooks, seat)),
    ),
  );

/** A first card brings up to this many points, and each one after it about this many. */
const [FIRST_CARD, LATER_CARD] = [12, 8];

/** The turn on which rivals see that a hand has gained so many points. All at once, they have chosen before they see it. */
export const turnsFor = ({ settings }: State, gained: number): number =>
  1 + Number(settings.allAtOnce === true) + Math.max(0, gained - FIRST_CARD) / LATER_CARD;

/** What each score is worth to a seat: its side's chance of winning or, alone, the rounds to be played, negated. */
export function worthAmong(
  { state, fitted, race, sides, sideOf, banked }: Ground,
  seat: Seat,
  held: number,
  outlooks: readonly Outlook[],
  rivals: readonly Rival[],
): Worth {
  const side = item(sideOf, seat);
  const members = item(sides, side);
  const offsets = offsetsOf(
    item(banked, side),
    members.filter((other) => other !== seat).map((other) => item(outlooks, other)),
  );
  const chance = chanceAgainst(race, without(rivals, side));
  return (points) => {
    const turns = turnsFor(state, points - held);
    let total = 0;
    for (const offset of offsets) {
      const score = (offset.points + points) / members.length;
      total +=
        offset.chance * (sides.length > 1 ? chance(score, turns) : -1 - roundsAlone(fitted, race.target - score));
    }
    return total;
  };
}

export function survey(coach: Coach, state: State): Survey {
  const ground = groundOf(coach, state);
  const { deck } = coach.variant;
  const isOver =
    state.hands.some((hand) => isFlip7(deck, hand)) || (state.phase.is !== 'aiming' && !nextPile(deck, state));
  const stances = state.hands.map((hand, seat) => (isOver ? stopped({ hand }) : stanceIn(coach, state, seat)));
  const reachable = stances.filter((stance) => isReachable(coach, stance)).length;
  const players = stances.map((stance) => playerOf(ground, stance, reachable - 1));
  const rivals = rivalsAt(ground, players);
  const worthTo = (seat: Seat): Worth => worthAmong(ground, seat, item(players, seat).points, players, rivals);
  const isNearEnd = rivals.some(({ open }) => open < 1 - NEAR_THE_END);

  if (isNearEnd) {
    const standing = (seat: Seat): number => item(state.totals, seat) + item(players, seat).points;
    const contenders = range(players.length)
      .filter((seat) => item(players, seat).stance.isFree)
      .sort((one, other) => standing(other) - standing(one));
    for (const seat of contenders.slice(0, CONTENDERS)) {
      const { stance } = item(players, seat);
      const side = item(ground.sideOf, seat);
      players[seat] = playerOf(ground, stance, reachable - 1, forPointsToo(worthTo(seat)));
      const members = item(ground.sides, side).map((member) => item(players, member));
      rivals[side] = rivalOf(ground.race, item(ground.banked, side), members);
    }
  }
  // Against one other side, there is no choice of whom to stop.
  const threats = ground.sides.map(([seat = 0]) =>
    rivals.length > 2 ? expected(item(players, seat).spread, worthTo(seat)) + LEAST_THREAT / rivals.length : 1,
  );
  return { ...ground, players, threats, isNearEnd, worthTo };
}

/** Until the end is near, no hand is worth playing past this score. */
const BOLDEST_GOAL = 50;

export const goalAt = ({ isNearEnd, race, banked, sides }: Survey): number =>
  isNearEnd || banked.some((points, side) => points / item(sides, side).length + BOLDEST_GOAL >= race.target)
    ? Number.POSITIVE_INFINITY
    : BOLDEST_GOAL;
