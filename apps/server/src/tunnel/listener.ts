import type { IncomingMessage, Server } from 'node:http';
import { createServer } from 'node:net';
import type { Settings } from '../settings.ts';
import { listen } from '../transport/listen.ts';

/** The tunnel has a port of its own, on loopback, and only what comes by it is believed about its sender. */
export interface TunnelListener {
  /** 0 if nobody could ask for a tunnel. */
  readonly port: number;
  hopsTrusted(request: IncomingMessage): number;
  close(): void;
}

export async function listenForTunnel(http: Server, settings: Settings, isWanted: boolean): Promise<TunnelListener> {
  const listener = createServer((socket) => http.emit('connection', socket));
  const port = isWanted ? await listen(listener, [0], '127.0.0.1', '--tunnel') : 0;
  return {
    port,
    hopsTrusted: ({ socket }) => (port && socket.localPort === port ? 1 : settings.trustProxy),
    close: () => void listener.close(),
  };
}
