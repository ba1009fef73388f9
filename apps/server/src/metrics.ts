import { createServer, type Server } from 'node:http';
import type { Peer } from '@flipnight/room/hosting/session';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Store } from './store/store.ts';

export interface Metrics {
  readonly meter: Peer['meter'];
  readonly server: Server;
  /** The same store, with its appends timed. */
  timed(store: Store): Store;
  gauge(name: 'rooms' | 'sockets', help: string, read: () => number): void;
}

export function makeMetrics(): Metrics {
  const registry = new Registry();
  const registers = [registry];
  // These include the event loop's delay.
  collectDefaultMetrics({ register: registry });
  const commands = new Counter({
    name: 'flipnight_commands_total',
    help: 'Commands received',
    labelNames: ['type'],
    registers,
  });
  const refusals = new Counter({
    name: 'flipnight_refusals_total',
    help: 'Refusals sent',
    labelNames: ['code'],
    registers,
  });
  const appends = new Histogram({
    name: 'flipnight_store_seconds',
    help: 'Time taken to store a batch of commits',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2],
    registers,
  });

  return {
    meter: { command: (type) => commands.inc({ type }), refusal: (code) => refusals.inc({ code }) },
    server: createServer(async (_, response) =>
      response.setHeader('Content-Type', registry.contentType).end(await registry.metrics()),
    ),
    timed: (store) => ({
      ...store,
      append(...args) {
        const stop = appends.startTimer();
        return store.append(...args).finally(() => stop());
      },
    }),
    gauge(name, help, read) {
      const gauge: Gauge = new Gauge({ name: `flipnight_${name}`, help, registers, collect: () => gauge.set(read()) });
    },
  };
}
