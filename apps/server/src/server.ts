import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Logger } from 'pino';
import { Rooms } from './rooms/rooms.ts';
import type { Settings } from './settings.ts';
import { openSqlite } from './store/sqlite.ts';
import type { Store } from './store/store.ts';
import { networkHosts } from './transport/addresses.ts';
import { Admission } from './transport/admission.ts';
import { makeApp } from './transport/http.ts';
import { readPage } from './transport/page.ts';
import { RoomSockets } from './transport/room-sockets.ts';
import { Session } from './transport/session.ts';
import { makeSockets } from './transport/sockets.ts';

export interface Running {
  readonly port: number;
  stop(): Promise<void>;
}

const because = (what: string, error: unknown): Error =>
  new Error(`${what}: ${(error as Error).message.split('\n')[0]}.`);

async function openStore({ redis, data }: Settings): Promise<Store> {
  try {
    return redis ? await (await import('./store/redis.ts')).openRedis(redis) : openSqlite(data);
  } catch (error) {
    throw because(redis ? 'Cannot reach Redis' : `Cannot use the data directory ${data}`, error);
  }
}

async function listen(server: Server, port: number, host: string | undefined, flag: string): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw busy
      ? new Error(`Port ${port} is already in use. Choose another with ${flag}.`)
      : because(`Cannot listen on port ${port}`, error);
  }
}

/** Starts one node, serving the built client in `web`. What it throws is a line for the operator. */
export async function serve(settings: Settings, web: string, log: Logger): Promise<Running> {
  const page = readPage(web);
  const metrics = settings.metricsPort === undefined ? null : (await import('./metrics.ts')).makeMetrics();
  // The port first: a second Flipnight is likelier to clash there, and that is the clearer thing to be told.
  const http = createServer();
  const port = await listen(http, settings.port, settings.host, '--port');
  const turnAway = (socket: { destroy(): void }): void => socket.destroy();
  http.on('connection', turnAway);

  const opened = await openStore(settings);
  const store = metrics?.timed(opened) ?? opened;
  const retention = { roomMs: settings.roomHours * 3_600_000, replayMs: settings.replayDays * 86_400_000 };
  const rooms: Rooms<RoomSockets> = new Rooms(
    store,
    log,
    retention,
    settings.maxRooms,
    (live) => new RoomSockets(live, io, store, rooms.services.heartbeat),
  );
  store.onSignal((room, text) => rooms.inMemory(room)?.connections.signalled(text));
  let stopping = false;
  http.on(
    'request',
    makeApp(settings, page, rooms, () => !stopping && rooms.services.heartbeat.up),
  );
  const io = makeSockets(http, settings, log);
  const admission = new Admission(rooms, settings);
  const site = {
    build: page.build,
    roomHours: settings.roomHours,
    publicUrl: settings.publicUrl ?? null,
    networkHost: networkHosts(settings.host)[0] ?? null,
  };
  io.on('connection', (socket) => new Session(socket, { admission, rooms, settings, site, meter: metrics?.meter }));
  await rooms.tend();

  if (metrics) {
    metrics.gauge('rooms', 'Rooms in memory', () => rooms.size);
    metrics.gauge('sockets', 'Open connections', () => io.engine.clientsCount);
    const metricsPort = await listen(metrics.server, settings.metricsPort ?? 0, settings.host, '--metrics-port');
    log.info({ port: metricsPort }, 'serving metrics');
  }
  http.off('connection', turnAway);
  log.info({ port, store: settings.redis ? 'redis' : 'sqlite' }, 'serving');

  return {
    port,
    async stop() {
      stopping = true;
      http.close();
      metrics?.server.close();
      await rooms.close();
      // Closing the transport, not the session, makes browsers come back by themselves.
      for (const socket of io.sockets.sockets.values()) socket.conn.close();
      await new Promise((resolve) => setTimeout(resolve, 100));
      http.closeAllConnections();
      await store.close();
    },
  };
}
