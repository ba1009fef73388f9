// What is worked out from a challenge's seed, and so is never stored.

import { type Challenge, type Entry, RUN_ID_LENGTH } from '@flipnight/protocol/challenge/state';
import { dayIn } from '@flipnight/protocol/run/days';
import { range } from '@flipnight/rules/lists';
import type { Random } from '@flipnight/rules/random';
import type { Deal } from '@flipnight/rules/run';
import { sealedDice } from '@flipnight/rules/sealed';

export const hexFrom = (random: Random, length: number): string =>
  range(length / 4)
    .map(() => random(0x10000).toString(16).padStart(4, '0'))
    .join('');

export const todayIn = ({ timeZone }: Challenge, now: number): string => (timeZone ? dayIn(timeZone, now) : '');

export const dealOf = ({ seed }: Challenge, day: string): Deal => ({
  seed: hexFrom(sealedDice(seed, `deal ${day}`), 32),
});

/** The id of an entry's room. One person has one on each day, so however often they ask, they get the same try. */
export const runIdOf = ({ seed }: Challenge, { person, day }: Pick<Entry, 'person' | 'day'>): string =>
  hexFrom(sealedDice(seed, `run ${day} ${person}`), RUN_ID_LENGTH);
