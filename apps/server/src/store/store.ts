/** Written with a batch of commits now and then, so that a room loads quickly and expires on time. */
export interface Checkpoint {
  readonly snapshot: string;
  /** The room's links, which last as long as it does. */
  readonly links: readonly string[];
  readonly keepUntil: number;
}

export type Notice =
  | { readonly is: 'appended'; readonly after: number; readonly records: readonly string[] }
  | { readonly is: 'signal'; readonly text: string }
  /** Notices may have been missed: read the log again. */
  | { readonly is: 'gap' };

/** Rooms' logs, as numbered records whose content the store never reads. Any call may reject while it is down. */
export interface Store {
  /** The one clock of all nodes, in whole milliseconds. */
  now(): number;
  /** Adds records only if the log holds exactly `after` of them. True means that they are stored. */
  append(room: string, after: number, records: readonly string[], checkpoint?: Checkpoint): Promise<boolean>;
  read(room: string, after: number, most: number): Promise<string[]>;
  snapshot(room: string): Promise<string | null>;
  /** Points a link at a room, unless it is taken. It lapses unless a checkpoint names it soon. */
  reserve(link: string, room: string): Promise<boolean>;
  resolve(link: string): Promise<string | null>;
  /** Resolves, once listening, to the way to stop. A room has one listener on each node. */
  subscribe(room: string, listener: (notice: Notice) => void): Promise<() => void>;
  /** Tells every node's listener something that is not worth storing. */
  signal(room: string, text: string): void;
  /** Says that this process is alive, as the given node and no longer as any other. It proves that writes work. */
  beat(node: string): Promise<void>;
  /** Those of the nodes that are gone, each with the time of its last beat. */
  lost(nodes: readonly string[]): Promise<Map<string, number>>;
  /** Deletes what is past its time. */
  expire(): Promise<void>;
  close(): Promise<void>;
}

export const RESERVATION_MS = 3_600_000;
/** How long a node's last beat is remembered. Without it, a room's clock stops at its last commit instead. */
export const BEATS_KEPT_MS = 7 * 86_400_000;
