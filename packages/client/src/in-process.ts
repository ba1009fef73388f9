import type { Connection, Session } from '@flipnight/protocol/messages';
import type { Link } from './link.ts';

/** A link to a host that runs beside its client. */
export function inProcess(connect: (connection: Connection) => Session): Link {
  let session: Session | null = null;
  return {
    is: 'inProcess',
    get isUp() {
      return session !== null;
    },
    open(listener) {
      session = connect({ send: ({ name, content }) => listener[name](content as never), close() {} });
      listener.up();
    },
    close() {
      session?.end();
      session = null;
    },
    ask: (name, request) =>
      new Promise((reply) => (session ? session.receive(name, request, reply as never) : reply(null))),
    send: (command, answer) => session?.receive('command', command, answer as never),
  };
}
