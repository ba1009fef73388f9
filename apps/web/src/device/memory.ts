import type { GameId } from '@flipnight/protocol/game-list';
import { COLOURS, PICTURES } from '@flipnight/protocol/limits';
import type { PersonId, Profile } from '@flipnight/protocol/people/state';
import { randomId } from '@flipnight/protocol/random-id';
import { remembered } from './remembered.ts';

interface Best {
  readonly value: number;
  /** The game that set it, so that its result can say so. */
  readonly game: string;
}

export interface KnownSeat {
  readonly id: PersonId;
  readonly name: string;
  /** From the seat link that opened it. Null for the browser's own seat. */
  readonly key: string | null;
  readonly hasLeft?: boolean;
}

export interface KnownRoom {
  readonly id: string;
  /** Its code, then those that it had before. */
  readonly codes: readonly string[];
  readonly isHidden: boolean;
  readonly hasAudience?: boolean;
  readonly game: GameId;
  readonly host: string;
  /** A kept room's name. */
  readonly title?: string;
  /** When it expires if nobody uses it, by the device's own date. */
  readonly until: number;
  readonly seats: readonly KnownSeat[];
}

/** What this browser remembers. */
interface Memory {
  readonly secret: string;
  /** It has just been made, and the server's cookie may hold an older one. */
  readonly isSecretUnsettled: boolean;
  /** The key to the operator's page. */
  readonly operatorKey: string;
  readonly profile: Profile;
  /** Until its owner picks a picture, the one that chance gave may give way to a friend's. */
  readonly anyPicture: boolean;
  /** The latest first. */
  readonly rooms: readonly KnownRoom[];
  /** Those that run in the page, the latest first. */
  readonly localRooms: readonly { readonly id: string; readonly game: GameId; readonly at?: number }[];
  readonly language: string | null;
  /** Effects, and vibration. */
  readonly muted: boolean;
  /** Music is remembered apart for a big screen, since the host's laptop is often both. */
  readonly music: boolean;
  readonly screenMusic: boolean;
  readonly speech: boolean;
  readonly largeText: boolean;
  readonly tips: boolean;
  /** Tips that have been read, and games that have been played or tried. */
  readonly seen: readonly string[];
  /** The server's, if it asks its hosts for one. */
  readonly hostPassword: string;
  /** Which of this computer's addresses its host has chosen for invites. */
  readonly networkHost: string;
  readonly bests: Readonly<Record<string, Best>>;
}

const FRESH: Memory = {
  secret: randomId(20),
  isSecretUnsettled: false,
  operatorKey: '',
  profile: { name: '', colour: Math.floor(Math.random() * COLOURS), picture: Math.floor(Math.random() * PICTURES) },
  anyPicture: false,
  rooms: [],
  localRooms: [],
  language: null,
  muted: false,
  music: false,
  screenMusic: true,
  speech: false,
  largeText: false,
  tips: true,
  seen: [],
  hostPassword: '',
  networkHost: '',
  bests: {},
};

export const { use: useMemory, remember } = remembered(FRESH);

if (useMemory.getState().secret === FRESH.secret) remember({ secret: FRESH.secret, isSecretUnsettled: true });
if (useMemory.getState().profile === FRESH.profile) remember({ profile: FRESH.profile, anyPicture: true });

export const noteSeen = (thing: string): void =>
  remember({ seen: [...new Set([...useMemory.getState().seen, thing])] });
