import { access } from './access/feature.ts';
import { audience } from './audience/feature.ts';
import { challenge } from './challenge/feature.ts';
import { chat } from './chat/feature.ts';
import type { Head } from './feature.ts';
import { history } from './history/feature.ts';
import { match } from './match/feature.ts';
import { night } from './night/feature.ts';
import { people } from './people/feature.ts';
import type { PersonId } from './people/state.ts';
import { plan } from './plan/feature.ts';
import { run } from './run/feature.ts';

/** Each feature brings its own state and events. */
export const FEATURES = [people, access, match, chat, audience, night, history, plan, run, challenge] as const;

type AnyFeature = (typeof FEATURES)[number];
type AllOf<Parts> = (Parts extends unknown ? (part: Parts) => void : never) extends (all: infer All) => void
  ? All
  : never;
type EventOf<Changes> =
  Changes extends Record<string, (room: never, event: never) => unknown>
    ? Parameters<Changes[keyof Changes]>[1]
    : never;

export type Room = Head & AllOf<AnyFeature['blank']>;

export type RoomEvent = EventOf<AnyFeature['changes']>;

/** The events of one decision, which are stored, sent and applied together. */
export interface Commit {
  readonly seq: number;
  readonly at: number;
  /** Whose command it answers, and that command's id. */
  readonly by?: PersonId;
  readonly id?: string;
  readonly events: readonly RoomEvent[];
}

/** What every room is before its first commit. */
export const BLANK_ROOM: Room = Object.assign({ id: '', seq: 0, at: 0 }, ...FEATURES.map(({ blank }) => blank));
