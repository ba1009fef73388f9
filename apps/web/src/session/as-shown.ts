import type { RoomClient } from '@flipnight/client/room-client';
import type { ClientState, FeedItem } from '@flipnight/client/state';
import { OUTSIDE } from '@flipnight/client/state';
import { GAME_LIST } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import type { Timers } from '@flipnight/protocol/timers';
import type { StoreApi } from 'zustand/vanilla';
import { createStore } from 'zustand/vanilla';

/** The client's state as a screen may show it just now. */
export interface Shown extends ClientState {
  /** The event whose outcome is being kept back. The feed stops short of it. */
  readonly keptBack: FeedItem | null;
}

interface Suspense {
  readonly fed: FeedItem;
  readonly until: number;
  /** The game meanwhile. */
  readonly state: unknown;
}

/** Only the game's latest commit can still be in suspense. */
function suspenseIn({ room, feed }: ClientState, known: Suspense | null): Suspense | null {
  const suspense = room?.match && GAME_LIST[room.match.game].suspense;
  const seq = feed.findLast(({ event }) => event.type === 'played')?.seq;
  if (!suspense || seq === undefined) return null;
  for (const fed of feed.filter((each) => each.seq === seq)) {
    if (fed === known?.fed) return known;
    const kept = fed.event.type === 'played' && suspense(fed.event.event);
    if (kept) return { fed, until: kept.until, state: kept.meanwhile?.(fed.before) };
  }
  return null;
}

/** Until when a snapshot holds a card that is still face down for everybody else. */
function hiddenUntil({ room, feed }: ClientState): number {
  if (room?.match?.clock.is !== 'running') return 0;
  const { newsIn, suspense } = GAME_LIST[room.match.game];
  const news = newsIn?.(room.match.state);
  const kept = news ? suspense?.(news) : null;
  if (!kept) return 0;
  const wasFollowed = feed.some(({ event }) => event.type === 'played' && event.event === news);
  return wasFollowed ? 0 : kept.until;
}

/** The players' predictions as they were, before the events that are kept back settled any. */
function unsettled(
  { predictions }: Match,
  told: readonly FeedItem[],
  untold: readonly FeedItem[],
): Match['predictions'] {
  const settled = untold.map(({ event }) => event).find((event) => event.type === 'predictionsSettled');
  if (!predictions || !settled) return predictions;
  const events = told.map(({ event }) => event);
  const open = events
    .slice(events.findLastIndex(({ type }) => type === 'predictionsSettled') + 1)
    .filter((event) => event.type === 'predicted')
    .map(({ seat, question, option }) => ({ seat, question, option }));
  const right = settled.right.map((seat) => [seat, (predictions.right[seat] ?? 1) - 1]);
  return { open, right: { ...predictions.right, ...Object.fromEntries(right) } };
}

function keepingBack(live: ClientState, { fed, state }: Suspense, before: Shown | undefined): Shown {
  const { room, feed } = live;
  const cut = feed.indexOf(fed);
  const told = before?.keptBack === fed ? before.feed : feed.slice(0, cut);
  if (!room?.match || state === undefined) return { ...live, feed: told, keptBack: fed };
  const match = { ...room.match, state, predictions: unsettled(room.match, told, feed.slice(cut)) };
  return { ...live, room: { ...room, match }, feed: told, tally: before ? before.tally : live.tally, keptBack: fed };
}

/**
 * A card is stored as it is drawn, and sent at once. This follows a client, but holds back all that the card has changed
 * until it turns. Everything on the page reads it, so no part can run ahead.
 */
export function asShown(
  { store, link, gameNow }: Pick<RoomClient, 'store' | 'link' | 'gameNow'>,
  timers: Timers,
): StoreApi<Shown> {
  let suspense: Suspense | null = null;
  let cancel: (() => void) | undefined;
  function next(before?: Shown): Shown {
    const live = store.getState();
    const isRunning = live.room?.match?.clock.is === 'running';
    suspense = suspenseIn(live, suspense);
    cancel?.();
    // A snapshot cannot be taken back a step, so the screen stays as it is until the card turns.
    const wait = suspense || link === 'replay' ? 0 : hiddenUntil(live) - gameNow();
    if (wait > 0) {
      cancel = timers.after(wait + 1, update);
      return before ?? { ...OUTSIDE, online: live.online, keptBack: null };
    }
    // A replay that has been stopped shows how its frame ends.
    const left = suspense && (isRunning || link !== 'replay') ? suspense.until - gameNow() : 0;
    if (!suspense || left <= 0) return { ...live, keptBack: null };
    if (isRunning) cancel = timers.after(left + 1, update);
    return keepingBack(live, suspense, before);
  }
  function update(): void {
    shown.setState(next, true);
  }
  const shown = createStore<Shown>(() => next());
  store.subscribe(update);
  return shown;
}
