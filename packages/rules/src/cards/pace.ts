import type { Pace, State } from './state.ts';

/** How long each thing stays on show at the normal pace, in milliseconds. */
const BEATS = {
  roundBegan: 900,
  dealt: 350,
  kept: 700,
  /** Long enough to count along with a Flip Three. */
  counted: 800,
  stayed: 450,
  toAim: 900,
  aside: 1400,
  aimed: 1300,
  saved: 1900,
  /** Long enough to groan at. */
  bust: 1900,
  /** Cards leave a hand, for another or for the discards. */
  robbed: 1900,
  flip7: 2400,
  botThinks: 650,
} as const;

export type Beat = keyof typeof BEATS;

const PACES: Record<Pace, number> = { relaxed: 1.5, normal: 1, fast: 0.4 };
const SCORES_MS = 5000;
/** A run has only one hand to count, and nobody to follow it but its player. */
const [RUN_SCORES_MS, RUN_BEATS] = [2000, 0.6];
/** Up to this many players get the full beats. Larger tables quicken, down to a third. */
const UNHURRIED_TABLE = 6;

/** A card's flight from the deck, and how much longer one that is sure to bust would hang face down. */
const FLIGHT_MS = 320;
const SUSPENSE_MS = 2200;
const CHASE_MS = 1400;

type Table = Pick<State, 'settings' | 'hands' | 'run'>;

/** All at once there is less to follow in each card, so a big table is dealt to faster still. */
const AT_ONCE_TABLE = 4;

/** A card that changes hands must be followed by eye, at any size of table. */
const LEAST_FOR_A_ROBBERY = 0.65;

function tempo({ settings, hands: { length } }: Table, least = 0): number {
  const crowd = settings.allAtOnce ? (AT_ONCE_TABLE / length) ** 0.8 : Math.max(1 / 3, UNHURRIED_TABLE / length);
  return PACES[settings.pace] * Math.min(1, Math.max(least, crowd));
}

export const beatMs = (table: Table, beat: Beat): number =>
  Math.round(BEATS[beat] * (table.run ? RUN_BEATS : 1) * tempo(table, beat === 'robbed' ? LEAST_FOR_A_ROBBERY : 0));

/** It depends on the risk alone, so its length gives nothing away. */
export const faceDownMs = (table: Table, risk: number): number =>
  Math.round((FLIGHT_MS + risk * SUSPENSE_MS) * tempo(table));

/** What the last chase adds to each card's hang, and to a bot's thought. It is the same at any size of table. */
export const chaseMs = ({ settings }: Table): number => CHASE_MS * PACES[settings.pace];

export const scoresMs = ({ settings, run }: State): number => (run ? RUN_SCORES_MS : SCORES_MS) * PACES[settings.pace];
