import type { PersonId, Player } from '../people/state.ts';

export interface ChatLine {
  readonly seq: number;
  readonly by: Player;
  readonly text: string;
}

/** Text that waits for the host's approval. `forHost` is null in all that goes to anybody else. */
export interface Held {
  readonly seq: number;
  readonly by: PersonId;
  readonly kind: 'name' | 'chat' | 'move';
  readonly forHost: { readonly text: string; readonly play?: { readonly match: number; readonly move: object } } | null;
}

/** Whatever people type lives under one of these keys. */
export type Typed = 'name' | 'text';

/** Recognises a struck name or text, which is itself not kept. A short one could be guessed from it, so it is never sent. */
export interface StrikeMark {
  readonly of: Typed;
  readonly salt: string;
  readonly hash: number;
}

/** All the names that a person had up to a commit are struck. */
export interface StruckNames {
  readonly person: PersonId;
  readonly seq: number;
}

export interface ChatState {
  readonly chat: readonly ChatLine[];
  readonly held: readonly Held[];
  readonly struck: readonly StrikeMark[];
  readonly struckNames: readonly StruckNames[];
}

export type ChatEvent =
  | { readonly type: 'said'; readonly by: Player; readonly text: string }
  | ({ readonly type: 'held' } & Omit<Held, 'seq'>)
  | { readonly type: 'released'; readonly seq: number }
  | { readonly type: 'struck'; readonly marks: readonly StrikeMark[] }
  | { readonly type: 'namesStruck'; readonly person: PersonId };
