/** What every room has, whatever its features. */
export interface Head {
  readonly id: string;
  readonly seq: number;
  /** The time of the latest commit. */
  readonly at: number;
}

type Changes<Seen, Event extends { readonly type: string }> = {
  readonly [Type in Event['type']]: (room: Head & Seen, event: Extract<Event, { type: Type }>) => Partial<Head & Seen>;
};

/** One part of a room: its state before any commit, and what each of its events changes. `Seen` is all else that those touch. */
export interface Feature<
  State,
  Event extends { readonly type: string },
  Seen = State,
  Heard extends { readonly type: string } = never,
> {
  readonly blank: State;
  readonly changes: Changes<State & Seen, Event>;
  /** What other features' events change in this one. It sees the room as their own changes have left it. */
  readonly hears?: Partial<Changes<State & Seen, Heard>>;
}
