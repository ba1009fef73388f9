import { apply } from '@flipnight/protocol/apply';
import { makeCompactMove } from '@flipnight/protocol/compact';
import type { GameId } from '@flipnight/protocol/game-list';
import type { Commit, Room } from '@flipnight/protocol/room';
import { askedOf } from '@flipnight/rules/cards/moves';
import type { State as CardsState } from '@flipnight/rules/cards/state';
import { listing } from '@flipnight/rules/flip-hop/listing';
import type { Event, State as HopState } from '@flipnight/rules/flip-hop/state';
import { item, range } from '@flipnight/rules/lists';
import { type Driver, SEATS, type Seen } from './contender.ts';
import { ThinClient } from './thin-client.ts';

const CHOOSING_MS = 3000;
const CARDS_WANTED = 3;

interface Seated {
  readonly clients: readonly ThinClient[];
  readonly host: ThinClient;
  readonly room: Room;
}

async function seat(url: string, game: GameId, settings: object): Promise<Seated> {
  const clients = range(SEATS).map(() => new ThinClient(url));
  const host = item(clients, 0);
  await host.connected;
  const request = { secret: host.secret, profile: { name: 'Player' }, game, settings };
  const { code } = await host.ask<{ code: string }>('host', request);
  for (const client of clients) await client.enter(code);
  await host.command({ type: 'start' });
  return { clients, host, room: (await host.enter(code)).room };
}

/** One client follows the room for its whole table. */
function follow({ host, room: first }: Seated, changed: (room: Room) => void): void {
  let room = first;
  host.onMessage = (name, commits) => {
    if (name !== 'commits') return;
    room = (commits as Commit[]).filter(({ seq }) => seq > room.seq).reduce(apply, room);
    changed(room);
  };
}

function countMoves(client: ThinClient, seen: Seen): void {
  const moves = range(SEATS).map(() => 0);
  const count = (seat: number): void => {
    moves[seat] = item(moves, seat) + 1;
    seen(seat, item(moves, seat));
  };
  client.onMessage = (name, content) => {
    if (name === 'c') for (const commit of String(content).split(';')) count(Number(commit.split(' ')[2]));
    else if (name === 'answer') throw new Error(`A move was refused: ${JSON.stringify(content)}`);
    else if (name === 'commits')
      for (const event of (content as Commit[]).flatMap(({ events }) => events)) {
        const short = event.type === 'played' && listing.shorthand?.make(event.event as Event);
        if (short) count(short[0]);
      }
  };
}

let opened = 0;

/** A real room, played up to its first race. With several nodes it is kept on one, as a balancer would. */
export const openTable: Driver['openTable'] = async (urls, seenBy) => {
  const seated = await seat(item(urls, opened++ % urls.length), 'flip-hop', { roundSeconds: 0 });
  const { clients, host, room } = seated;
  const match = room.match?.number ?? 0;
  const begun = new Promise<void>((resolve) =>
    follow(seated, (now) => (now.match?.state as HopState | undefined)?.phase.is === 'race' && resolve()),
  );
  await host.command({ type: 'play', match, move: { type: 'flipObjective', round: 1 } });

  return {
    id: room.links?.watch ?? '',
    racing: begun.then(() => {
      for (const [viewer, client] of clients.entries()) countMoves(client, seenBy(viewer));
    }),
    // A claim would end the race. So an urgent move is one that asks for an answer, which is hurried as a claim is.
    move(seat, move, act, isUrgent) {
      const client = item(clients, seat);
      const text = makeCompactMove('flip-hop', `a1b2c3${act.toString(36)}`, match, { ...move, round: 1, act });
      if (isUrgent) void client.ask('m', text);
      else client.tell('m', text);
    },
  };
};

export const watch: Driver['watch'] = async (url, id, seen) => {
  const client = new ThinClient(url, '&watching=1');
  countMoves(client, seen);
  await client.connected;
  await client.ask('watch', { secret: client.secret, watch: id });
};

/** A table of Flip 7, played at a person's pace. It says how long each choice took to be answered. */
export async function openCardTable(url: string, answered: (ms: number) => void): Promise<void> {
  const seated = await seat(url, 'flip7', { target: 1000, turnSeconds: 0 });
  let lastAsk = -1;
  function changed({ match }: Room): void {
    const state = match?.state as CardsState;
    const [asked] = range(SEATS).flatMap((seat) => askedOf(state, seat) ?? []);
    if (!asked || state.ask === lastAsk) return;
    lastAsk = state.ask;
    const move =
      asked.is === 'aiming'
        ? { type: 'aim', target: asked.targets[0] }
        : { type: item(state.hands, asked.seat).cards.length < CARDS_WANTED ? 'hit' : 'stay' };
    const order = { type: 'play', match: match?.number, move: { ...move, ask: state.ask } };
    setTimeout(async () => {
      const sent = performance.now();
      await item(seated.clients, asked.seat).command(order);
      answered(performance.now() - sent);
    }, CHOOSING_MS);
  }
  follow(seated, changed);
  changed(seated.room);
}
