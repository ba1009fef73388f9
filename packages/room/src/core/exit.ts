// All that leaves a room passes here. Each feature says who may have each part of it, and what none names is not sent.

import type { AudienceTally, Cheer, RefusalCode, WatcherCount } from '@flipnight/protocol/messages';
import type { GameResult } from '@flipnight/protocol/night/state';
import type { Commit, Room, RoomEvent } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { blotCode } from '@flipnight/protocol/text';

/** A screen is a big screen that the code let in, and a stranger has the code and has yet to join. */
export type Reader = 'owner' | 'host' | 'member' | 'screen' | 'watcher' | 'replay' | 'stranger';

export const NOBODY: readonly Reader[] = [];
export const HOST: readonly Reader[] = ['host'];
export const MEMBERS: readonly Reader[] = [...HOST, 'member'];
export const INSIDE: readonly Reader[] = [...MEMBERS, 'screen'];
export const CONNECTED: readonly Reader[] = [...INSIDE, 'watcher'];

/** Who may have a value: whole, or cut down for each. */
export type Rule<Value> =
  readonly Reader[] | { readonly to: readonly Reader[]; as(value: Value, reader: Reader): Value };

/** What a room sends that is neither its state nor its events. */
export interface Extras {
  readonly recovery: string | null;
  readonly results: readonly GameResult[];
  readonly tally: AudienceTally;
  readonly audience: WatcherCount;
  readonly cheers: readonly Cheer[];
  readonly trouble: RefusalCode | null;
}

export interface Shares<State, Event extends RoomEvent> {
  readonly state: { readonly [Part in keyof State]: Rule<State[Part]> };
  readonly events: { readonly [Type in Event['type']]: Rule<Extract<Event, { type: Type }>> };
  readonly messages?: { readonly [Name in keyof Extras]?: Rule<Extras[Name]> };
  /** Events that nobody may have, though they change what all can see. The room is sent afresh instead. */
  readonly resends?: readonly RoomEvent['type'][];
}

type Rules = Readonly<Partial<Record<string, Rule<unknown>>>>;

/** Every feature's together. */
export interface Sharing {
  readonly shares: Readonly<Record<'state' | 'events' | 'messages', Rules>>;
}

/** Gives the way to cut an object down to the fields that a reader may have. Any other is as in `blank`, or is left out. */
export const fields =
  <Value extends object>(readers: Readonly<Record<keyof Value, readonly Reader[]>>, blank: Partial<Value> = {}) =>
  <Given extends Partial<Value>>(value: Given, reader: Reader): Given => {
    const shown: Partial<Value> = {};
    for (const field of Object.keys(value) as (keyof Value)[])
      if (readers[field]?.includes(reader)) shown[field] = (value as Partial<Value>)[field];
      else if (field in blank) shown[field] = blank[field];
    return shown as Given;
  };

const GONE = Symbol('gone');

/** With each entry changed, at any depth. Whatever has not changed is the very same value, so readers can share a frame. */
function rewritten<Value>(value: Value, change: (key: string, entry: unknown) => unknown): Value {
  if (typeof value !== 'object' || value === null) return value;
  let copy: Record<string, unknown> | undefined;
  for (const key in value) {
    const entry = change(key, rewritten(value[key], change));
    if (entry === value[key]) continue;
    copy ??= Object.assign(Array.isArray(value) ? [] : {}, value) as Record<string, unknown>;
    if (entry === GONE) delete copy[key];
    else copy[key] = entry;
  }
  return (copy as Value) ?? value;
}

const faceDown = (key: string, entry: unknown): unknown => (key === 'secret' ? null : entry);

/** A game's own state and events are face up, but for what it keeps under a key called `secret`. */
export const faceUp = <Value>(value: Value): Value => rewritten(value, faceDown);

/** Whoever has no code must not learn it, whatever it was typed into. */
function withoutCode<Value>(value: Value, reader: Reader, { links }: Room): Value {
  if (!links || (reader !== 'watcher' && reader !== 'replay')) return value;
  const { code } = links;
  return rewritten(value, (key, entry) => {
    if (key.includes(code)) return GONE;
    if (typeof entry !== 'string') return entry;
    return key === 'text' || key === 'name' ? blotCode(entry, code) : entry.replaceAll(code, '•');
  });
}

function shown<Value>(rule: Rule<unknown> | undefined, value: Value, reader: Reader): Value | undefined {
  if (!rule || !('to' in rule)) return rule?.includes(reader) ? value : undefined;
  return rule.to.includes(reader) ? (rule.as(value, reader) as Value) : undefined;
}

/** Any part that the reader may not have is as it is in a blank room. */
export function shownRoom({ shares }: Sharing, reader: Reader, room: Room): Room {
  const parts = Object.entries(BLANK_ROOM).map(([part, blank]) => [
    part,
    shown(shares.state[part], room[part as keyof Room], reader) ?? blank,
  ]);
  return withoutCode({ ...Object.fromEntries(parts), id: room.id, seq: room.seq, at: room.at }, reader, room);
}

/** One that holds nothing for the reader is still sent, so that its number is not missed. Only those inside learn whose it was. */
export function shownCommits(
  { shares }: Sharing,
  reader: Reader,
  commits: readonly Commit[],
  room: Room,
): readonly Commit[] {
  const all = commits.map((commit): Commit => {
    const { seq, at, by, id } = commit;
    const events = commit.events.flatMap((event) => shown(shares.events[event.type], event, reader) ?? []);
    if (!INSIDE.includes(reader)) return { seq, at, events: withoutCode(events, reader, room) };
    return isSame(events, commit.events) ? commit : { seq, at, by, id, events };
  });
  return isSame(all, commits) ? commits : all;
}

const isSame = (one: readonly unknown[], other: readonly unknown[]): boolean =>
  one.length === other.length && one.every((each, index) => each === other[index]);

/** Undefined if the reader may have none of it. */
export const shownExtra = <Name extends keyof Extras>(
  { shares }: Sharing,
  reader: Reader,
  name: Name,
  content: Extras[Name],
  room: Room,
): Extras[Name] | undefined => withoutCode(shown(shares.messages[name], content, reader), reader, room);
