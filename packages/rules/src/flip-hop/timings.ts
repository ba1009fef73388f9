/** How long the flipper has before the objective flips by itself. */
export const FLIP_WAIT_MS = 8000;
/** Alone there is nobody to wait for. */
export const SOLO_FLIP_WAIT_MS = 1500;
export const COUNTDOWN_MS = 1650;
/** Time for the cell-by-cell comparison, and to read its outcome, which stays up while the next objective is readied. */
export const VERDICT_MS = 3000;
/** No race waits for the verdict that ends a game, so the winning moves are seen to their end. */
export const LAST_VERDICT_MS = 5000;
/** How much of that goes on each cell. */
export const CHECK_MS = 120;
export const VOTE_MS = 10_000;
/** A vote runs this long once somebody starts to write their own forfeit. */
export const WRITING_MS = 35_000;
/** A last look at the tally, once the vote is decided. */
export const VOTE_SETTLES_MS = 500;
/** The same after a writer gives up, who may have done so by a slip. */
export const SECOND_THOUGHTS_MS = 2000;
export const SENTENCE_MS = 2500;

/** The most that a slow connection is allowed for, and so the most that faking one can gain. */
export const ROUND_TRIP_CAP_MS = 250;
/** A second claim this near the first is a photo finish. */
export const PHOTO_MS = 1000;
/** A claim this soon after the verdict was made before its player saw it, so they are told their margin. */
export const LATE_CLAIM_MS = 1500;
/** Timed forfeits forgive this much, because a network bunches up moves that were made far enough apart. */
export const JITTER_MS = 150;
/** With no clock, a flip waits for its flipper, and a vote ends when it is decided. */
export const NO_CLOCK_MS = 86_400_000;

/** In a run: the most that one objective can take, and what a wrong claim adds to it. */
export const OBJECTIVE_MS = 180_000;
export const MISS_MS = 5000;
