// The real host and real clients, in one process and on a clock that moves only when told.

import { inProcess } from '@flipnight/client/in-process';
import type { Destination } from '@flipnight/client/joiner';
import type { RoomClient } from '@flipnight/client/room-client';
import { roomClient } from '@flipnight/client/room-client';
import { applyEvent } from '@flipnight/protocol/apply';
import { BLANK_ROOM, type Room, type RoomEvent } from '@flipnight/protocol/room';
import { fakeTime } from '@flipnight/protocol/testing/fake-time';
import { memoryLog } from '@flipnight/room/core/memory-log';
import { parseCommits } from '@flipnight/room/core/records';
import { roomOfResults } from '@flipnight/room/history/results';
import type { LiveRoom } from '@flipnight/room/hosting/live-room';
import { type LocalHost, localHost } from '@flipnight/room/hosting/local';
import { isRefusal } from '@flipnight/rules/game';
import type { Random } from '@flipnight/rules/random';
import { seeded } from '@flipnight/rules/random';

const PADDING = '_'.repeat(20);

/** Each browser's id is its name, so that a failure can be read. */
const digest = (text: string): string => text.slice(text.lastIndexOf(' ') + 1).replace(PADDING, '');

export class TestRoom {
  readonly time = fakeTime();
  /** By the browser's name. */
  readonly clients = new Map<string, RoomClient>();
  readonly #destinations = new Map<string, Destination>();
  readonly #log = memoryLog();
  readonly #links = new Map<string, string>();
  readonly #dice: Random;
  #host: LocalHost;
  #live: LiveRoom | null = null;

  /** `onEvent` is given each event that is stored, with the room as it stood before it. */
  constructor(seed: number, onEvent: (event: RoomEvent, before: Room) => void) {
    const { append } = this.#log;
    let room = BLANK_ROOM;
    this.#log.append = async (id, after, records, ...more) => {
      if (!(await append(id, after, records, ...more))) return false;
      for (const { seq, at, events } of roomOfResults(id) ? [] : parseCommits(records, after))
        for (const event of events) {
          onEvent(event, room);
          room = applyEvent({ ...room, seq, at }, event);
        }
      return true;
    };
    this.#dice = seeded(seed);
    this.#host = this.#startHost();
  }

  get live(): LiveRoom {
    if (!this.#live) throw new Error('It has not been opened');
    return this.#live;
  }

  get room(): Room {
    return this.live.room;
  }

  get services(): LocalHost['rooms']['services'] {
    return this.#host.rooms.services;
  }

  async open(host: string): Promise<void> {
    const opened = await this.#host.rooms.host({ secret: host + PADDING, game: 'scorepad', profile: { name: host } });
    await this.#load(isRefusal(opened) ? '' : opened.code);
    await this.arrive(host);
  }

  /** The room is read afresh from its log, by a new node, and every client enters again. */
  async restart(): Promise<void> {
    const { links } = this.room;
    const inside = [...this.clients].filter(([, { store }]) => store.getState().stage.is === 'inside');
    await this.#host.rooms.close();
    // The old node is dead, and hears of nobody's going.
    this.clients.clear();
    this.#host = this.#startHost();
    await this.#load(links?.code ?? '');
    for (const [browser] of inside) await this.#connect(browser, this.kindOf(browser));
    await this.time.pass();
  }

  arrive(browser: string, as: Destination['as'] = 'member'): Promise<void> {
    return this.#connect(browser, as, { name: browser });
  }

  async loseBrowser(browser: string): Promise<void> {
    this.clients.get(browser)?.close();
    this.clients.delete(browser);
    await this.time.pass();
  }

  /** Those who have been put out stay out. A room that has left memory is brought back. */
  async settle(): Promise<void> {
    await this.time.pass();
    if (!this.room.isDeleted) await this.#load(this.room.links?.code ?? '');
    for (const [browser, client] of this.clients)
      if (client.store.getState().stage.is !== 'inside') await this.loseBrowser(browser);
  }

  kindOf(browser: string): Destination['as'] | undefined {
    return this.#destinations.get(browser)?.as;
  }

  #startHost(): LocalHost {
    const { clock, timers } = this.time;
    const lastBeat = { read: clock, write() {} };
    return localHost({ log: this.#log, links: this.#links, clock, timers, dice: this.#dice, lastBeat }, digest);
  }

  async #load(code: string): Promise<void> {
    const live = await this.#host.rooms.find(code);
    if (isRefusal(live)) throw new Error(live.refused);
    this.#live = live;
  }

  async #connect(browser: string, as: Destination['as'] = 'member', profile?: { name: string }): Promise<void> {
    const { timers, clock: now } = this.time;
    this.clients.get(browser)?.close();
    const client = roomClient(inProcess(this.#host.connect), {
      timers,
      now,
      hasFeed: false,
      secret: browser + PADDING,
    });
    const to = { as, link: this.room.links?.[as === 'watcher' ? 'watch' : 'code'] ?? '' };
    this.clients.set(browser, client);
    this.#destinations.set(browser, to);
    const visit = client.visit(to, as === 'member' ? profile : undefined);
    await this.time.pass();
    await visit;
  }
}
