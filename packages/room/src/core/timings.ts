/** How often a node says that it is alive. After a crash, a timer gets back at most this much more than it had left. */
export const BEAT_MS = 1000;
/** A room whose rules threw tries again this often, in case the host has ended the game or the fault has passed. */
export const FAULT_RETRY_MS = 5000;
/** A snapshot is stored at least this often, which also puts the room's expiry back. */
export const CHECKPOINT_MS = 600_000;
export const CHECKPOINT_COMMITS = 500;

/** How long a kept room lasts after its last use. */
export const KEPT_MS = 366 * 86_400_000;

/** A clock that is this far from where it should be has been set, or its machine has slept. */
export const JUMP_MS = 3000;
