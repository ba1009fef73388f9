// A process full of clients, which `load.ts` forks and commands.

import { execFileSync } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@flipnight/harness/client';
import type { TileMove } from '@flipnight/rules/flip-hop/tiles';
import { item, range, sum } from '@flipnight/rules/lists';
import { seeded, shuffle } from '@flipnight/rules/random';
import { percentile } from '../report.ts';
import { type Contender, type Driver, type OpenTable, peerFile, SEATS, type Seen, URGENT_EVERY } from './contender.ts';
import { openCardTable, openTable, watch } from './flipnight.ts';

/** A burst of more would overload a server, and that is not what is measured. */
const OPENING_AT_ONCE = 16;
/** How long after the last move a server may take to show it to everybody. */
const DRAIN_MS = 30_000;

const loadDriver = async (contender: Contender): Promise<Driver> =>
  contender === 'flipnight' ? { openTable, watch } : import(peerFile(contender, 'client.mjs').href);

const now = (): number => performance.timeOrigin + performance.now();
const random = seeded(process.pid);
const sockets: Socket[] = [];
subscribe('net.client.socket', (message) => sockets.push((message as { socket: Socket }).socket));
const bytes = (): number => sum(sockets.map((socket) => socket.bytesRead + socket.bytesWritten));

/** By seat, the time of each move: when it was sent; or, among watchers, when the last of them saw it. */
type Times = number[][];
const tables: (OpenTable & { readonly sent: Times; readonly isUrgent: boolean[][] })[] = [];
const watched: Times = range(SEATS).map(() => []);
/** Moves that a rival has yet to see, once for each rival. */
let unseen = 0;
let playing: NodeJS.Timeout | undefined;

const freshTally = () => ({ since: now(), bytes: bytes(), moves: 0, all: [] as number[], urgent: [] as number[] });
let tally = freshTally();

function noteDelay(ms: number, isUrgent: boolean): void {
  if (now() - ms < tally.since) return;
  tally.all.push(ms);
  if (isUrgent) tally.urgent.push(ms);
}

/** Calls back once for each move that is new to one client. */
function eachNew(onMove: (seat: number, index: number) => void): Seen {
  const known = range(SEATS).map(() => 0);
  return (seat, moves) => {
    for (let index = item(known, seat); index < moves; index++) onMove(seat, index);
    known[seat] = Math.max(item(known, seat), moves);
  };
}

async function inLanes(count: number, open: () => Promise<unknown>): Promise<void> {
  let left = count;
  await Promise.all(
    range(Math.min(count, OPENING_AT_ONCE)).map(async () => {
      while (left-- > 0) await open();
    }),
  );
}

function someMove(): TileMove {
  const cell = random(9);
  const kind = random(4);
  return kind === 0
    ? { type: 'swap', cell, with: (cell + 1 + random(8)) % 9 }
    : kind === 1
      ? { type: 'flip', cell }
      : { type: 'rotate', cell, by: 1 };
}

const jobs = {
  /** Gives the first table's id. */
  async open(contender: Contender, urls: string[], rooms: number): Promise<string> {
    const driver = await loadDriver(contender);
    await inLanes(rooms, async () => {
      const sent: Times = range(SEATS).map(() => []);
      const isUrgent = range(SEATS).map((): boolean[] => []);
      const seenBy = (viewer: number): Seen =>
        eachNew((seat, index) => {
          if (seat === viewer) return;
          unseen--;
          noteDelay(now() - item(item(sent, seat), index), item(item(isUrgent, seat), index));
        });
      tables.push({ ...(await driver.openTable(urls, seenBy)), sent, isUrgent });
    });
    await Promise.all(tables.map(({ racing }) => racing));
    return item(tables, 0).id;
  },

  /** Every choice at these is urgent. */
  deal: (url: string, rooms: number): Promise<void> =>
    inLanes(rooms, () => openCardTable(url, (ms) => noteDelay(ms, true))),

  async watch(contender: Contender, url: string, id: string, watchers: number): Promise<void> {
    const driver = await loadDriver(contender);
    const saw = (seat: number, index: number): void => {
      item(watched, seat)[index] = now();
    };
    await inLanes(watchers, () => driver.watch(url, id, eachNew(saw)));
  },

  /** These clients would be on machines of their own, so all their threads run only when a core is idle. */
  giveWay: async (): Promise<void> =>
    void execFileSync('chrt', ['--all-tasks', '--idle', '--pid', '0', String(process.pid)]),

  /** They come in three waves, each all at once, and each leaves a second after being let in. Gives how many were. */
  async comeAndGo(url: string, id: string, watchers: number, after: number, seconds: number): Promise<number> {
    const visits = range(watchers).map(async (index) => {
      await sleep((after + ((index % 3) * seconds) / 3) * 1000);
      const watcher = new Client(url, { isWatching: true });
      const reply = await watcher.watch(id).catch(() => null);
      await sleep(1000);
      watcher.close();
      return Number(reply !== null && 'room' in reply);
    });
    return sum(await Promise.all(visits));
  },

  /** Sends moves on a fixed schedule until `finish`, whether or not the server keeps up. */
  async play(rate: number): Promise<void> {
    const movers = shuffle(
      tables.flatMap((table) => range(SEATS).map((seat) => ({ table, seat }))),
      random,
    );
    const began = now();
    let made = 0;
    function sendDue(): void {
      for (const due = ((now() - began) * rate) / 1000; made < due; made++) {
        const { table, seat } = item(movers, made % movers.length);
        const isUrgent = random(URGENT_EVERY) === 0;
        item(table.isUrgent, seat).push(isUrgent);
        table.move(seat, someMove(), item(table.sent, seat).push(now()) - 1, isUrgent);
        tally.moves++;
        unseen += SEATS - 1;
      }
      playing = setTimeout(sendDue, 1 + random(Math.ceil(1000 / rate)));
    }
    sendDue();
  },

  /** Ends the warm-up. */
  async startTally(): Promise<void> {
    tally = freshTally();
  },

  async finish(): Promise<Record<'moves' | 'bytes' | 'p50Ms' | 'p99Ms' | 'urgentP99Ms', number>> {
    clearTimeout(playing);
    for (const deadline = now() + DRAIN_MS; unseen > 0; await sleep(50))
      if (now() > deadline) throw new Error('The server never delivered every move');
    const { moves, all, urgent } = tally;
    return {
      moves,
      bytes: bytes() - tally.bytes,
      p50Ms: percentile(all, 0.5),
      p99Ms: percentile(all, 0.99),
      urgentP99Ms: percentile(urgent, 0.99),
    };
  },

  times: async (): Promise<Times> => tables[0]?.sent ?? watched,
};

export type Jobs = typeof jobs;

process.on('message', async ([name, ...args]: [keyof Jobs, ...never[]]) => {
  process.send?.({ result: await (jobs[name] as (...given: never[]) => Promise<unknown>)(...args) });
});
process.on('disconnect', () => process.exit());
