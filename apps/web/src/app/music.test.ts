import { range } from '@flipnight/rules/lists';
import { expect, test } from 'vitest';
import { tune as flipHop } from '../games/flip-hop/music.ts';
import { tune as flip7 } from '../games/flip7/music.ts';
import { LOBBY_TUNE, notesAt, stepSeconds } from '../ui/music.ts';

test.each([LOBBY_TUNE, flip7, flipHop])(
  'tune %# is quicker and busier under tension, and every note has a pitch',
  (tune) => {
    const [calm, tense] = [0, 1].map((tension) => range(64).flatMap((step) => notesAt(tune, step, tension)));
    expect(tense.length).toBeGreaterThan(calm.length * 1.4);
    expect(stepSeconds(tune, 1)).toBeLessThan(stepSeconds(tune, 0) * 0.8);
    expect(tense.filter(({ pitch }) => !Number.isFinite(pitch))).toEqual([]);
  },
);
