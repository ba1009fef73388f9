import { once } from 'node:events';
import type { AddressInfo, Server } from 'node:net';

/** On the first of the ports that is free. */
export async function listen(
  server: Server,
  [port = 0, ...others]: readonly number[],
  host: string | undefined,
  flag: string,
): Promise<number> {
  try {
    await once(server.listen({ port, host, backlog: 4096 }), 'listening');
    return (server.address() as AddressInfo).port;
  } catch (error) {
    const busy = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    if (others.length > 0) return listen(server, others, host, flag);
    throw busy
      ? new Error(`Port ${port} is already in use. Choose another with ${flag}.`)
      : new Error(`Cannot listen on port ${port}: ${(error as Error).message}.`);
  }
}
