import { item } from './lists.ts';

/** A uniform whole number from 0 up to, but not including, `below`. */
export type Random = (below: number) => number;

export const SEED_RANGE = 2 ** 31;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** Repeatable dice, for bots' whims and simulations. Real cards and objectives never come from here. */
export function seeded(...seeds: readonly number[]): Random {
  let counter = seeds.reduce((mixed, seed) => scramble(mixed + seed + 1), 0);
  return (below) => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return Math.floor((scramble(counter) / 2 ** 32) * below);
  };
}

/** Dice from a source of random 32-bit words. Words past the last whole run of `below` are drawn again. */
export const fairDice =
  (word: () => number): Random =>
  (below) => {
    for (;;) {
      const drawn = word();
      if (drawn < 2 ** 32 - (2 ** 32 % below)) return drawn % below;
    }
  };

export const pick = <T>(list: readonly T[], random: Random): T => item(list, random(list.length));

export const between = (low: number, high: number, random: Random): number =>
  low + ((high - low) * random(10_001)) / 10_000;

export function shuffle<T>(list: readonly T[], random: Random): T[] {
  const left = [...list];
  return list.flatMap(() => left.splice(random(left.length), 1));
}
