// A hand's future, as a ladder: rung N is the hand with numbers added that come to N. Runs of cards with one sum share a rung.
import { sum } from '../../lists.ts';
import type { Pile } from '../deck.ts';
import { FLIP7_SIZE } from '../score.ts';
import type { Hand, Settings } from '../state.ts';
import type { Coach, Draws } from './coach.ts';
import { addScaled, at, zeros } from './spread.ts';

export interface Ladder {
  readonly draws: Draws;
  readonly isShielded: boolean;
  /** From this rung up, the hand is taken to stay. */
  readonly top: number;
  /** Each worth's share of the numbers that it can take, and their mean. */
  readonly shares: readonly number[];
  readonly stride: number;
  /** How many of the pile's cards are pluses or resets. */
  readonly extras: number;
  readonly flurry: number;
  /** By rung: the score, and the score as a Flip 7. */
  readonly points: readonly number[];
  readonly sevens: readonly number[];
  /** By rung: how many cards would repeat, how many are new numbers, and the chance that a new number is the seventh. */
  readonly repeats: readonly number[];
  readonly fresh: readonly number[];
  readonly seventh: readonly number[];
}

const HIGHEST_RUNG = 56;
const RUNGS_A_CARD = 12;
/** Room for the highest number, above the top. */
const HEADROOM = 14;
/** A run of cards that is rarer than this is not followed. */
const RARE = 1e-5;

/** Follows a hand that never stays, to find how many cards it holds on each rung, and how many would repeat. */
function climb(
  draws: Draws,
  shares: readonly number[],
  room: number,
  top: number,
): Pick<Ladder, 'repeats' | 'fresh' | 'seventh'> {
  const length = top + HEADROOM;
  const numbers = sum(draws.fresh) + draws.repeats;
  const [repeats, fresh, seventh, inflow] = [zeros(top), zeros(top), zeros(top), zeros(length)];
  const arrivals = zeros(room * length);
  // Taking a number makes repeats of its other copies.
  const copies = zeros(shares.length);
  for (let worth = 1; worth < shares.length; worth++) copies[worth] = at(shares, worth) * (at(draws.fresh, worth) - 1);
  arrivals[0] = 1;
  inflow[0] = draws.repeats;
  for (let rung = 0; rung < top; rung++) {
    let here = 0;
    let taken = 0;
    for (let count = 0; count < room; count++) {
      const arrived = arrivals[count * length + rung] ?? 0;
      here += arrived;
      taken += count * arrived;
    }
    if (here === 0) {
      // Only a plus card leads here.
      for (const list of [repeats, fresh, seventh]) list[rung] = at(list, rung - 1);
      continue;
    }
    const left = Math.max(1, numbers - taken / here);
    repeats[rung] = Math.min(left, at(inflow, rung) / here);
    fresh[rung] = left - at(repeats, rung);
    seventh[rung] = at(arrivals, (room - 1) * length + rung) / here;
    const survives = at(fresh, rung) / left;
    let onward = 0;
    for (let count = 0; count < room - 1; count++) {
      const going = (arrivals[count * length + rung] ?? 0) * survives;
      if (going < RARE) continue;
      onward += going;
      addScaled(arrivals, (count + 1) * length + rung, shares, going);
    }
    if (onward === 0) continue;
    addScaled(inflow, rung, shares, onward * at(repeats, rung));
    addScaled(inflow, rung, copies, onward);
  }
  return { repeats, fresh, seventh };
}

/** The hand is followed until it scores `goal`, and for `cards` cards at the least. */
export function ladderOf(
  coach: Coach,
  hand: Hand,
  pile: Pile,
  settings: Settings,
  goal: number,
  cards: number,
): Ladder {
  const draws = coach.draws(hand, pile, settings);
  const growth = coach.growth(hand, settings);
  let room = FLIP7_SIZE;
  for (const card of hand.cards) if (coach.variant.deck.isNumber(card)) room--;
  const highest = Math.min(HIGHEST_RUNG, room * RUNGS_A_CARD);
  let top = Math.min(highest, 1 + (cards - 1 + Number(growth.isShielded) * 2) * RUNGS_A_CARD);
  while (top < highest && growth.points(top) < goal) top++;
  const climbing = sum(draws.fresh) - at(draws.fresh, 0);
  const shares = zeros(draws.fresh.length);
  let stride = 0;
  for (let worth = 1; climbing > 0 && worth < shares.length; worth++) {
    shares[worth] = at(draws.fresh, worth) / climbing;
    stride += worth * at(shares, worth);
  }
  const [points, sevens] = [zeros(top + HEADROOM), zeros(top + HEADROOM)];
  for (let rung = 0; rung < points.length; rung++) {
    points[rung] = growth.points(rung);
    sevens[rung] = growth.seven(rung);
  }
  let extras = 0;
  for (const { count } of draws.pluses) extras += count;
  for (const { count } of draws.resets) extras += count;
  const { repeats, fresh, seventh } = climb(draws, shares, room, top);
  const { isShielded } = growth;
  return {
    draws,
    isShielded,
    top,
    shares,
    stride,
    extras,
    flurry: coach.flurry,
    points,
    sevens,
    repeats,
    fresh,
    seventh,
  };
}

/** How many of the numbers that a rung can take would move the hand up. A 0 does not. */
export const climbersAt = ({ fresh, draws, stride }: Ladder, rung: number): number =>
  stride === 0 ? 0 : Math.max(0, at(fresh, rung) - at(draws.fresh, 0));

/** Of the cards that are drawn, about this share are numbers. */
const NUMBER_SHARE = 0.85;

/** The chance of surviving a flurry from a rung. A shield is good for about one card of it. */
export function survival({ repeats, fresh, stride, top, flurry }: Ladder, rung: number, isShielded: boolean): number {
  let alive = 1;
  for (let taken = Number(isShielded) * 2; taken < flurry; taken++) {
    const next = Math.min(top - 1, rung + Math.round((taken - Number(isShielded)) * stride * NUMBER_SHARE));
    alive *= 1 - (NUMBER_SHARE * at(repeats, next)) / (at(repeats, next) + at(fresh, next));
  }
  return alive;
}

export const flurryStride = ({ flurry, stride }: Ladder): number =>
  Math.max(1, Math.round(flurry * stride * NUMBER_SHARE));
