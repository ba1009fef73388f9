import type { LocalRoom } from '@flipnight/protocol/messages';
import type { Link, LinkListener } from './link.ts';

/** A link to a room that runs beside its client. */
export function inProcess(room: LocalRoom): Link {
  let listener: LinkListener | null = null;
  return {
    is: 'inProcess',
    get isUp() {
      return listener !== null;
    },
    open(opener) {
      listener = opener;
      opener.up();
    },
    close() {
      if (listener) room.leave(listener);
      listener = null;
    },
    async ask(name) {
      if (name === 'clock') return { now: room.now() } as never;
      return (name === 'enter' && listener ? room.enter(listener) : { refused: 'switchedOff' }) as never;
    },
    send: (command, answer) => void room.command(command).then(answer ?? ((reply) => listener?.answer(reply))),
  };
}
