/** Written with a batch of commits now and then, so that a room loads quickly and expires on time. */
export interface Checkpoint {
  readonly snapshot: string;
  /** The room's links, which last as long as it does. */
  readonly links: readonly string[];
  readonly keepUntil: number;
}

export type Notice =
  | { readonly is: 'appended'; readonly after: number; readonly records: readonly string[] }
  /** Notices may have been missed: read the log again. */
  | { readonly is: 'gap' };

/** Rooms' logs, as numbered records whose content it never reads. Any call may reject while it is down. */
export interface Log {
  /** Adds records only if exactly `after` have ever been added. True means that they are stored. */
  append(room: string, after: number, records: readonly string[], checkpoint?: Checkpoint): Promise<boolean>;
  /** Where those have been trimmed away, it gives the earliest that are left. */
  read(room: string, after: number, most: number): Promise<string[]>;
  snapshot(room: string): Promise<string | null>;
  /** Resolves, once listening, to the way to stop. A room has one listener on each node. */
  subscribe(room: string, listener: (notice: Notice) => void): Promise<() => void>;
}
