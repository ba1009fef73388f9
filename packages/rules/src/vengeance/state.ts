import type { Card } from '../cards/deck.ts';
import type { Forced, HeldCard } from '../cards/state.ts';
import type { Seat } from '../game.ts';

export interface Play {
  readonly is: 'play';
  readonly seat: Seat;
  readonly card: Card;
  /** A Steal whose thief has been named, and is now the one to choose. */
  readonly isThief?: true;
  /** A Swap's first card. */
  readonly first?: HeldCard;
  /** Once a first card has been taken back, the Swap has no more time than it had then. */
  readonly until?: number | null;
}

type Task =
  | Play
  | { readonly is: 'four'; readonly seat: Seat; readonly taken: number; readonly aside: readonly Card[] }
  | { readonly is: 'oneMore'; readonly seat: Seat; readonly taken: number };

/** A card that leaves a hand, for another or for the discards. */
export interface Transfer {
  readonly card: Card;
  readonly from: Seat;
  readonly to: Seat | null;
}

export interface Moved {
  readonly type: 'moved';
  /** Who chose, and by which action card. */
  readonly seat: Seat;
  readonly card: Card;
  readonly transfers: readonly Transfer[];
  readonly forced?: Forced;
}

declare module '../cards/state.ts' {
  interface DeckTasks {
    readonly vengeance: Task;
  }
  interface DeckEvents {
    readonly vengeance:
      | Moved
      | { readonly type: 'dealtTo'; readonly steps: number }
      | { readonly type: 'swapBegun'; readonly seat: Seat; readonly first: HeldCard }
      | { readonly type: 'swapTakenBack'; readonly until: number | null }
      | { readonly type: 'unplayable'; readonly seat: Seat; readonly card: Card }
      | { readonly type: 'drawsEnded' }
      | { readonly type: 'madeToStay'; readonly seat: Seat }
      | { readonly type: 'bonusChosen'; readonly seat: Seat; readonly target: Seat; readonly forced?: Forced };
  }
  interface Settings {
    readonly brutal?: boolean;
  }
  interface State {
    /** How far round from the dealer the deal has come. */
    readonly dealt?: number;
  }
  interface Review {
    /** The points that their choices have cost the others, and that the others' have cost them. */
    readonly harmDone?: number;
    readonly harmSuffered?: number;
  }
  interface Hand {
    /** How many cards it held when it bust. Under Brutal, minus cards after those count. */
    readonly bustAt?: number;
    /** Under Brutal: its Flip 7's bonus was kept or spent on somebody else, or it was spent on this hand. */
    readonly bonus?: 'kept' | 'spent' | 'suffered';
  }
}
