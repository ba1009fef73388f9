// A run is one person's one try at a fixed deal: an ordinary game for one, whose dice come from a seed.

/** A date's deal is the same for everybody, and anybody can work it out. A sealed one has a seed that no player has. */
export type Deal = { readonly date: string } | { readonly seed: string };

/** How a run went, round by round. */
export interface Trace {
  /** Points, or milliseconds. */
  readonly splits: readonly number[];
  /** What happened, in the game's own shorthand. */
  readonly trails: readonly string[];
}

/** An earlier run, played beside a live one. */
export interface Ghost extends Trace {
  readonly id: string;
}

/** The id of par's ghost. */
export const PAR = 'par';
