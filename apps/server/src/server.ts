import type { RequestListener } from 'node:http';
import { createServer } from 'node:http';
import type { Site } from '@flipnight/protocol/messages';
import type { TunnelState } from '@flipnight/protocol/operator';
import { Admission } from '@flipnight/room/hosting/admission';
import type { Rooms } from '@flipnight/room/hosting/rooms';
import type { Logger } from 'pino';
import { notePort, portsToTry } from './operator/home.ts';
import { operationsOn } from './operator/operations.ts';
import { Reach } from './operator/reach.ts';
import { operatorRoutes } from './operator/routes.ts';
import { openRooms } from './rooms/open-rooms.ts';
import type { Settings } from './settings.ts';
import { Storage } from './storage.ts';
import type { Store } from './store/store.ts';
import { basePath, stripBase } from './transport/addresses.ts';
import { challengeRoutes } from './transport/challenge-routes.ts';
import { makeApp } from './transport/http.ts';
import { limitsOf } from './transport/limits.ts';
import { listen } from './transport/listen.ts';
import { Pacer } from './transport/pacer.ts';
import { readPage } from './transport/page.ts';
import { serveSessions, siteFor } from './transport/sessions.ts';
import { makeSockets } from './transport/sockets.ts';
import { listenForTunnel } from './tunnel/listener.ts';
import type { Tunnel } from './tunnel/tunnel.ts';

export interface Running {
  readonly port: number;
  /** Null unless it was asked for, or the operator's page can ask. */
  readonly tunnel: Tunnel | null;
  readonly site: Site;
  readonly store: Store;
  readonly rooms: Rooms;
  stop(): Promise<void>;
}

/** Whoever runs the server: told of its tunnel, and asked to stop it. */
export interface Supervisor {
  /** Without one, there is no operator's page. */
  readonly key: string | undefined;
  tunnelChanged(state: TunnelState, cause?: string): void;
  stop(): void;
}

export interface Release {
  /** The folder of the built page. */
  readonly web: string;
  /** What Node is given to run the command line. */
  readonly program: readonly string[];
}

/** Starts one node. What it throws is a line for the operator. */
export async function serve(
  settings: Settings,
  { web, program }: Release,
  log: Logger,
  supervisor: Supervisor,
): Promise<Running> {
  const base = basePath(settings);
  const page = readPage(web, base);
  const metrics = settings.metricsPort === undefined ? null : (await import('./metrics.ts')).makeMetrics();
  // The port first: a second Flipnight is likelier to clash there, and that is the clearer thing to be told.
  const http = createServer();
  const port = await listen(http, portsToTry(settings), settings.host, '--port');
  const turnAway = (socket: { destroy(): void }): void => socket.destroy();
  http.on('connection', turnAway);

  const storage = await Storage.open(settings, program, log);
  notePort(settings, port);
  const store = metrics?.timed(storage.store) ?? storage.store;
  const { rooms, compactor } = openRooms(store, settings, log);
  let stopping = false;
  const tunnelListener = await listenForTunnel(http, settings, Boolean(settings.tunnel || supervisor.key));
  const { hopsTrusted } = tunnelListener;
  const reach = new Reach(settings, port, page.build);
  const { site } = reach;
  const stopLooking = await reach.watchNetwork();
  function tunnelChanged(state: TunnelState, cause?: string): void {
    reach.follow(state);
    for (const socket of io.sockets.sockets.values()) socket.emit('site', siteFor(socket, site));
    supervisor.tunnelChanged(state, cause);
  }
  const tunnel = tunnelListener.port
    ? new (await import('./tunnel/tunnel.ts')).Tunnel(tunnelListener.port, tunnelChanged, { dns: settings.tunnelDns })
    : null;
  const operator =
    supervisor.key === undefined || !tunnel
      ? undefined
      : operatorRoutes(supervisor.key, operationsOn({ reach, storage, tunnel, rooms }, supervisor.stop));
  if (operator) http.on('connection', (socket) => reach.noteVisitor(socket));
  const admission = new Admission(rooms, limitsOf(settings));
  const challenges = challengeRoutes(settings, admission, site);
  const appFor = (trustProxy: number): RequestListener =>
    makeApp(
      { ...settings, trustProxy },
      page,
      compactor,
      () => !stopping && rooms.services.heartbeat.up,
      admission,
      challenges,
      operator,
    );
  const direct = appFor(settings.trustProxy);
  const tunnelled = tunnelListener.port ? appFor(1) : direct;
  http.on('request', (request, response) =>
    (hopsTrusted(request) === settings.trustProxy ? direct : tunnelled)(request, response),
  );
  const pacer = new Pacer();
  const io = makeSockets(http, settings, pacer, log);
  if (base)
    for (const event of ['request', 'upgrade']) http.prependListener(event, (request) => stripBase(request, base));

  serveSessions(io, { admission, settings, site, pacer, hopsTrusted, meter: metrics?.meter });
  /** Closing the transport, not the session, makes browsers come back by themselves. */
  function reconnect(): void {
    for (const socket of io.sockets.sockets.values()) socket.conn.close();
  }
  storage.readers = {
    forgetRooms: (reason) => rooms.readAgain(reason),
    restored: () => rooms.closeMissing().then(reconnect),
  };
  await rooms.start();
  compactor.sweep();

  if (metrics) {
    metrics.gauge('rooms', 'Rooms in memory', () => rooms.size);
    metrics.gauge('sockets', 'Open connections', () => io.engine.clientsCount);
    const metricsPort = await listen(metrics.server, [settings.metricsPort ?? 0], settings.host, '--metrics-port');
    log.info({ port: metricsPort }, 'serving metrics');
  }
  http.off('connection', turnAway);
  log.info({ port, store: settings.redis ? 'redis' : 'sqlite' }, 'serving');

  return {
    port,
    tunnel,
    site,
    store,
    rooms,
    async stop() {
      stopping = true;
      tunnel?.set(false);
      tunnelListener.close();
      http.close();
      metrics?.server.close();
      stopLooking();
      compactor.close();
      await rooms.close();
      reconnect();
      await new Promise((done) => setTimeout(done, 100));
      http.closeAllConnections();
      await storage.close();
    },
  };
}
