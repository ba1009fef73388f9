import type { PersonId, Player } from '../people/state.ts';

export interface Links {
  readonly code: string;
  readonly watch: string;
}

/** A seat link that the room honours. */
export interface SeatKey {
  /** The hash of the link's key. */
  readonly mark: string;
  readonly person: PersonId;
  /** The browser that holds the seat by it, for good. Null: any browser, until the links are renewed. */
  readonly device: PersonId | null;
}

/** A browser with no secret to prove it, which says that it is somebody who has been here. */
export interface SeatClaim {
  readonly device: PersonId;
  readonly person: PersonId;
  /** Who that is, if they are in the league but no longer have a place in the room. */
  readonly former?: Player;
  readonly isRefused?: true;
  /** The browser has been told so, and its next request is a new try. */
  readonly isTold?: true;
  /** How often it has asked, and when it last did. */
  readonly tries?: number;
  readonly at?: number;
}

export interface AccessState {
  /** Null for a room that nobody else can reach. */
  readonly links: Links | null;
  readonly banned: readonly PersonId[];
  /** Who the latest of those were, so that the host can let them back by name. */
  readonly removed: readonly Player[];
  /** Browsers that stay out, though the person whose seat they held has been let back in on another. */
  readonly keptOut: readonly PersonId[];
  /** Big screens that have been let in. A lock does not put them out, and a renewal keeps those that are connected. */
  readonly screens: readonly PersonId[];
  readonly seatKeys: readonly SeatKey[];
  /** Until the first renewal a seat's key is the one that its id is the hash of, and needs no entry in `seatKeys`. */
  readonly renewed: boolean;
  readonly claims: readonly SeatClaim[];
}

export type AccessEvent =
  | { readonly type: 'linked'; readonly links: Links | null }
  | { readonly type: 'letBack'; readonly person: PersonId }
  | { readonly type: 'screenAdmitted'; readonly person: PersonId }
  | { readonly type: 'keyNoted'; readonly key: SeatKey }
  | { readonly type: 'keysRevoked' }
  | { readonly type: 'keptOut'; readonly devices: readonly PersonId[] }
  | { readonly type: 'claimSet'; readonly device: PersonId; readonly claim: SeatClaim | null };

/** The browsers that hold a seat by a seat link, the latest last. */
export const devicesOf = ({ seatKeys }: AccessState, id: PersonId | null): PersonId[] =>
  seatKeys.flatMap(({ person, device }) => (person === id && device ? [device] : []));

export const isKeptOut = ({ banned, keptOut }: AccessState, device: PersonId): boolean =>
  banned.includes(device) || keptOut.includes(device);
