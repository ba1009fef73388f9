import type { HostRequest, WishedProfile } from '@flipnight/protocol/commands';
import { GAME_LIST } from '@flipnight/protocol/game-list';
import { gameTime, isPlaying, seatOf } from '@flipnight/protocol/match/state';
import type { Receiver, Refused, ResultsPage } from '@flipnight/protocol/messages';
import type { GameResult } from '@flipnight/protocol/night/state';
import { onDeviceOf, type PersonId } from '@flipnight/protocol/people/state';
import { systemTimers } from '@flipnight/protocol/timers';
import { createStore, type StoreApi } from 'zustand/vanilla';
import { serverClock } from './clock.ts';
import type { Destination } from './joiner.ts';
import { Joiner } from './joiner.ts';
import type { Entry, Link, LinkListener } from './link.ts';
import { REQUEST_TIMEOUT_MS } from './link.ts';
import type { ClientOptions, Parts } from './options.ts';
import { Outbox } from './outbox.ts';
import { type ClientState, OUTSIDE } from './state.ts';

export interface RoomClient extends Pick<Outbox, 'send' | 'play' | 'nextId'> {
  readonly store: StoreApi<ClientState>;
  readonly link: Link['is'];
  /** Opens a room, once the link is up. Null if that fails `tries` times first, or no reply comes. */
  host(request: Omit<HostRequest, 'secret'>, tries?: number): Promise<{ readonly code: string } | Refused | null>;
  /** Goes to a room and stays there, through any break, until `close`. Resolves to the first reply. */
  visit(to?: Destination, profile?: WishedProfile): Promise<Entry | null>;
  /** Asks again with a name, when the room wants one. */
  join(profile: WishedProfile): void;
  /** Says who this browser is instead, and goes on asking until the host has answered. */
  claim(person: PersonId | null): void;
  /** The same at a locked room, which lists nobody. */
  claimByName(name: string): void;
  /** Turns a watcher whom the host has let in into a member. */
  takeSeat(): void;
  /** A kept room's history. Null if it could not be had. */
  results(): Promise<ResultsPage | null>;
  /** Checks the link, and makes it anew if it is dead. A phone that wakes cannot trust its socket. */
  wake(): Promise<void>;
  /** Leaves the next moments to the player's own hand: routine moves are followed after this long, and no sooner. */
  giveWay(ms: number): void;
  close(): void;
  gameNow(): number;
  /** The game's time when something sent now will reach the room. */
  arrivalTime(): number;
}

function partsOf(link: Link, options: ClientOptions): Parts {
  const {
    secret = '',
    timers = systemTimers,
    now = () => performance.now(),
    onProblem = () => {},
    gatherMs = () => 0,
    hasFeed = true,
    dress = (room) => room,
  } = options;
  const store = createStore<ClientState>(() => OUTSIDE);
  const outbox = new Outbox(link, store, timers, onProblem);
  return {
    ...options,
    secret,
    timers,
    now,
    onProblem,
    gatherMs,
    hasFeed,
    dress,
    link,
    store,
    outbox,
    clock: serverClock(link, now),
  };
}

function receiverFor({ store, outbox, dress }: Parts, joiner: Joiner): Receiver {
  return {
    commits: (commits) => joiner.follower.hear(commits),
    c: (commits) => joiner.follower.hear(commits),
    site: (site) => store.setState({ site }),
    tally: (tally) => store.setState({ tally }),
    answer: (answer) => store.setState({ pending: outbox.settle(store.getState().pending, answer) }),
    snapshot(room) {
      joiner.followCode(room);
      joiner.follower.replace(dress(room));
    },
    audience: (audience) => store.setState({ audience }),
    trouble: (trouble) => store.setState({ trouble }),
    dismissed: (code) => joiner.shut(code),
    cheers: (cheers) => joiner.follower.cheer(cheers),
  };
}

/** A long history takes more requests than a connection may make at once. */
const BREATHER_MS = 500;

async function allResults({ link, timers }: Parts): Promise<ResultsPage | null> {
  const results: GameResult[] = [];
  for (;;) {
    const reply = await link.ask('results', { after: results.length }, REQUEST_TIMEOUT_MS);
    if (reply && 'results' in reply) {
      if (reply.results.length === 0) return { results, unreadable: reply.unreadable };
      results.push(...reply.results);
    } else if (reply?.refused === 'tooFast') await new Promise<void>((rested) => timers.after(BREATHER_MS, rested));
    else return null;
  }
}

/** On a dead link, a player would never learn that their turn had come. */
const isInPlay = ({ room, you }: ClientState): boolean =>
  room?.match?.clock.is === 'running' &&
  isPlaying(room) &&
  !GAME_LIST[room.match.game].hostPlaysForAll &&
  onDeviceOf(room, you).some(({ id }) => seatOf(room, id) !== null);

/** Follows one room over a link, and sends it commands. */
export function roomClient(link: Link, options: ClientOptions = {}): RoomClient {
  const parts = partsOf(link, options);
  const { store, clock, outbox, secret, onProblem } = parts;
  const joiner = new Joiner(parts);
  const linkWatchers: (() => void)[] = [];
  let isOpen = false;
  /** Set while `visit` waits for the link. */
  let arrive: (() => void) | null = null;

  if (link.setAlert) store.subscribe((state) => link.setAlert?.(options.isBigScreen || isInPlay(state)));

  const listener: LinkListener = {
    ...receiverFor(parts, joiner),
    up() {
      if (arrive) arrive();
      else if (joiner.destination) void joiner.enter();
      else store.setState({ online: true });
      for (const watcher of linkWatchers.splice(0)) watcher();
    },
    down(why) {
      outbox.cutOff();
      store.setState({
        online: false,
        ...(why ? { trouble: why } : store.getState().trouble === 'serverFull' && { trouble: null }),
      });
      for (const watcher of linkWatchers.splice(0)) watcher();
    },
  };

  function open(): void {
    if (isOpen) return;
    isOpen = true;
    link.open(listener);
  }

  function gameNow(): number {
    const game = store.getState().room?.match?.clock;
    return game ? gameTime(game, clock.now()) : 0;
  }

  return {
    store,
    link: link.is,
    send: (command, id) => outbox.send(command, id),
    play: (...given) => outbox.play(...given),
    nextId: () => outbox.nextId(),
    claim: (claim) => joiner.change({ claim }),
    claimByName: (claimName) => joiner.change({ claimName }),
    takeSeat: () => joiner.change({ as: 'member' }),
    join: (profile) => void (link.isUp ? joiner.enter(profile) : onProblem(store.getState().trouble ?? 'offline')),
    results: () => allResults(parts),
    giveWay: joiner.follower.commits.putOff,
    gameNow,
    arrivalTime: () => Math.round(gameNow() + clock.roundTrip() / 2),
    async host(request, tries = 2) {
      open();
      for (let tried = 0; !link.isUp && !store.getState().trouble && tried < tries; tried++)
        await new Promise<void>((changed) => linkWatchers.push(changed));
      if (link.isUp) return link.ask('host', { ...request, secret }, REQUEST_TIMEOUT_MS);
      const { trouble } = store.getState();
      return trouble ? { refused: trouble } : null;
    },
    visit: (to = { as: 'member', link: '' }, profile = undefined) =>
      new Promise((resolve) => {
        joiner.destination = to;
        arrive = () => {
          arrive = null;
          resolve(joiner.enter(profile));
        };
        open();
        if (link.isUp) arrive?.();
      }),
    async wake() {
      // How long a live link may take to answer: under a second, unless it is known to be slower.
      if (!joiner.destination || (await clock.read(Math.max(800, clock.roundTrip() * 3))) || !isOpen) return;
      link.close();
      listener.down();
      link.open(listener);
    },
    close() {
      arrive = null;
      isOpen = false;
      joiner.leave();
      link.close();
      store.setState(OUTSIDE);
    },
  };
}
