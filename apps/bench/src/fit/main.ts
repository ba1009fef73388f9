// Fits the adviser's figures to seeded self-play, and writes them into the rules: `npx tsx apps/bench/src/fit/main.ts`.
import { writeFileSync } from 'node:fs';
import type { Fitted } from '@flipnight/rules/cards/adviser/coach';
import { coach as flip7Coach } from '@flipnight/rules/flip7/coach';
import { flip7 } from '@flipnight/rules/flip7/game';
import { coach as vengeanceCoach } from '@flipnight/rules/vengeance/coach';
import { vengeance } from '@flipnight/rules/vengeance/game';
import { fit } from './fit.ts';

type Row = readonly [seats: number, steepness: number, slack: number, spite: number, wariness: number];

/** The games are played by a first guess, and never by the last fit, so that every run gives the same figures. */
const guess = (pointsARound: number, ...rows: readonly Row[]): Fitted => ({
  races: rows.map(([seats, steepness, slack, spite, wariness]) => ({ seats, steepness, slack, spite, wariness })),
  alone: [1, 201].map((needed) => ({ needed, rounds: 1 + (needed - 1) / pointsARound })),
});

const FLIP7 = guess(
  21,
  [2, 0.53, 15, 1.5, 2],
  [4, 0.42, 10, 1.2, 1.2],
  [8, 0.34, 5, 1.2, 1.2],
  [24, 0.28, 3, 1.2, 1.2],
);
const VENGEANCE = guess(18, [2, 0.51, 25, 1.5, 2], [4, 0.35, 10, 1.2, 1], [8, 0.25, 6, 1, 0.6], [24, 0.2, 3, 0.7, 0.5]);
/** How many games each is fitted to, beside With a Vengeance. With fewer, chance moves Flip 7's figures by several points. */
const SCALE = { flip7: 5, brutal: 0.3 };

function write(deck: string, fits: Record<string, Fitted>): void {
  writeFileSync(`packages/rules/src/${deck}/fitted.json`, `${JSON.stringify(fits, null, 2)}\n`);
}

write('flip7', { usual: fit({ game: flip7, coach: flip7Coach, settings: {} }, FLIP7, SCALE.flip7) });
write('vengeance', {
  usual: fit({ game: vengeance, coach: vengeanceCoach, settings: {} }, VENGEANCE, 1),
  brutal: fit({ game: vengeance, coach: vengeanceCoach, settings: { brutal: true } }, VENGEANCE, SCALE.brutal),
});
