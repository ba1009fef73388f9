import type { Snail } from './tiles.ts';

/** What sets a toll or a lock off. `time` is a few seconds after the last payment; `toll` is somebody else's payment. */
export type Trigger = 'start' | 'move' | 'swap' | 'rotate' | 'flip' | 'colour' | 'time' | 'toll';

export interface Toll {
  readonly is: 'toll';
  readonly trigger: Trigger;
  readonly presses: number;
  /** The cell that each press must land on, where the toll is paid on the grid. */
  readonly path?: readonly number[];
  /** How long after its trigger the toll starts to block moves. */
  readonly graceMs?: number;
}

export type Restriction =
  | { readonly is: 'lock'; readonly trigger: Trigger; readonly ms: number }
  | { readonly is: 'lift'; readonly ms: number }
  | { readonly is: 'limit'; readonly to: 'anticlockwise' | 'neighbours' | 'twice' };

export type Mechanism =
  Toll | Restriction | { readonly is: 'view'; readonly view: 'half' | 'tilted' } | { readonly is: 'honour' };

const press = (trigger: Trigger): Toll => ({ is: 'toll', trigger, presses: 1 });

const STAND_INS = {
  oneHand: { is: 'lock', trigger: 'move', ms: 400 },
  behindBack: { is: 'limit', to: 'anticlockwise' },
  oneEye: { is: 'view', view: 'half' },
  chin: { is: 'view', view: 'tilted' },
  count: { is: 'toll', trigger: 'start', presses: 20 },
  lift: { is: 'lift', ms: 500 },
  sing: { ...press('time'), graceMs: 3000 },
  mum: press('flip'),
  spin: { is: 'lock', trigger: 'swap', ms: 1000 },
  noThumbs: { is: 'limit', to: 'neighbours' },
  twoFingers: { is: 'limit', to: 'twice' },
  scream: press('swap'),
  lap: { is: 'toll', trigger: 'start', presses: 8, path: [0, 1, 2, 5, 8, 7, 6, 3] },
  wave: press('colour'),
  // The grace lets moves already on their way land before the clap is owed.
  clap: { ...press('toll'), graceMs: 600 },
  cheese: press('colour'),
} as const satisfies Record<string, Mechanism>;

export type StockName = keyof typeof STAND_INS;
export const STOCK_NAMES = Object.keys(STAND_INS) as readonly StockName[];

export const INVENTED_TRIGGERS = ['start', 'swap', 'rotate', 'flip', 'colour'] as const;
export type InventedTrigger = (typeof INVENTED_TRIGGERS)[number];

export interface Invention {
  readonly text: string;
  readonly trigger?: InventedTrigger;
  readonly snail?: Snail;
}

export type Forfeit =
  { readonly kind: StockName; readonly snail?: Snail } | ({ readonly kind: 'invented' } & Invention);

export function mechanismOf(forfeit: Forfeit): Mechanism {
  if (forfeit.kind !== 'invented') return STAND_INS[forfeit.kind];
  return forfeit.trigger ? press(forfeit.trigger) : { is: 'honour' };
}

export const isSameForfeit = (a: Forfeit, b: Forfeit): boolean =>
  a.kind === 'invented' && b.kind === 'invented' ? a.text.toLowerCase() === b.text.toLowerCase() : a.kind === b.kind;
