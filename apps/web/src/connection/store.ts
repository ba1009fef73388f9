import { apply, applyEvent } from '@flipnight/protocol/apply';
import type { Audience, Cheer, Doorstep, RefusalCode, Site } from '@flipnight/protocol/messages';
import { BLANK_ROOM, type PersonId, type Room, type RoomEvent } from '@flipnight/protocol/room';
import { scrubPast } from '@flipnight/protocol/strikes';
import { parseWireCommit, seqOf, type WireCommit } from '@flipnight/protocol/wire';
import { create } from 'zustand';

const FEED_KEPT = 120;

export type Stage =
  | { readonly is: 'knocking' }
  | { readonly is: 'doorstep'; readonly doorstep: Doorstep }
  | { readonly is: 'inside' }
  | { readonly is: 'shut'; readonly code: RefusalCode };

/** A move that has been sent and not yet answered. */
export interface Pending {
  readonly id: string;
  readonly match: number;
  readonly move: object;
  /** The game's events that it should lead to, where the view shows them ahead of the answer. */
  readonly expected: readonly unknown[];
}

/** An event as this screen saw it arrive. Sounds, the log and passing effects all come from these. */
export interface Happening {
  readonly key: number;
  readonly seq: number;
  readonly event: RoomEvent;
  /** The game's state just after it. */
  readonly state: unknown;
}

export type NoticeCode = RefusalCode | 'offline' | 'badCode' | 'copied' | 'copyFailed' | 'otherSeat';

export interface Live {
  readonly stage: Stage;
  readonly online: boolean;
  readonly trouble: RefusalCode | null;
  readonly room: Room | null;
  readonly you: PersonId | null;
  readonly key: string | null;
  readonly device: PersonId | null;
  readonly site: Site | null;
  readonly audience: Audience;
  readonly pending: readonly Pending[];
  readonly feed: readonly Happening[];
  readonly cheers: readonly (Cheer & { readonly key: number })[];
  readonly notice: { readonly key: number; readonly code: NoticeCode } | null;
}

export const OUTSIDE: Live = {
  stage: { is: 'knocking' },
  online: true,
  trouble: null,
  room: null,
  you: null,
  key: null,
  device: null,
  site: null,
  audience: { watchers: 0, ids: [] },
  pending: [],
  feed: [],
  cheers: [],
  notice: null,
};

export const useLive = create<Live>(() => OUTSIDE);

let keys = 0;
export const nextKey = (): number => ++keys;

export const notify = (code: NoticeCode): void => useLive.setState({ notice: { key: nextKey(), code } });

/** Folds in the commits that come next. False if there is a gap, which only a fresh snapshot can mend. */
export function receive(commits: readonly WireCommit[]): boolean {
  let { room, feed, pending, you } = useLive.getState();
  if (!room) return true;
  let whole = true;
  for (const sent of commits) {
    if (seqOf(sent) <= room.seq) continue;
    whole = seqOf(sent) === room.seq + 1;
    if (!whole) break;
    const commit = parseWireCommit(room, sent);
    room = apply(room, { ...commit, events: [] });
    for (const event of commit.events) {
      room = applyEvent(room, event);
      const now = room;
      const isStrike = event.type === 'struck' || event.type === 'namesStruck';
      const kept = event.type === 'started' ? [] : isStrike ? feed.map((past) => scrubPast(past, now)) : feed;
      feed = [...kept.slice(1 - FEED_KEPT), { key: nextKey(), seq: room.seq, event, state: room.match?.state }];
    }
    if (commit.by === you) pending = pending.filter(({ id }) => id !== commit.id);
  }
  useLive.setState({ room, feed, pending });
  return whole;
}

/** The room, for components that are shown only inside one. */
export function useRoom<Part>(select: (room: Room) => Part): Part {
  return useLive(({ room }) => select(room ?? BLANK_ROOM));
}

export const useIsHost = (): boolean => useLive(({ room, you }) => you !== null && room?.host === you);
