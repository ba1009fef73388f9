/** How a room or a client waits. Tests hand in a fake. */
export interface Timers {
  /** Gives the way to cancel it. */
  after(ms: number, work: () => void): () => void;
}

export const systemTimers: Timers = {
  after(ms, work) {
    const timer = setTimeout(work, ms);
    return () => clearTimeout(timer);
  },
};
