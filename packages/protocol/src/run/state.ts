/** What a room has if it holds one person's run, and nothing else. */
export interface Run {
  /** The room of the challenge that it is for. Null for a daily. */
  readonly challenge: string | null;
  /** The day on which it began, as 2026-12-31. Empty for a challenge that has only one deal. */
  readonly day: string;
  /** The node through which its player was last connected. */
  readonly node: string | null;
}

export interface RunState {
  readonly run: Run | null;
}

export type RunEvent = { readonly type: 'runBegan'; readonly run: Run };
