import type { Writable } from 'node:stream';
import type { Message } from '@flipnight/protocol/messages';
import type { ClientSocket } from './sockets.ts';

/** The parts of Engine.IO and `ws` that say whether a frame can go straight to the network. */
interface Innards {
  readonly readyState: string;
  readonly upgrading: boolean;
  readonly writeBuffer: readonly unknown[];
  readonly transport: { readonly socket?: { readonly readyState: number; readonly _socket?: Writable } };
}

const OPEN = 1;

/** A WebSocket's text frame, as a server sends it: whole and unmasked. */
function frameOf(text: string): Buffer {
  const length = Buffer.byteLength(text);
  const head = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = 0x81;
  frame[1] = head === 2 ? length : head === 4 ? 126 : 127;
  if (head === 4) frame.writeUInt16BE(length, 2);
  if (head === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  frame.write(text, head);
  return frame;
}

/** A message is framed once, however many it goes to. It carries that itself: a WeakMap would keep each through a collection. */
type Framed = Message & { encoded?: { readonly packet: string; readonly frame: Buffer } };

/**
 * Writes a frame straight to the WebSocket, which before a crowd saves a sixth of the CPU. A connection that polls, or has
 * packets queued, gets it by the usual way, in its turn.
 */
export function sendMessage({ conn }: ClientSocket, message: Framed): void {
  if (!message.encoded) {
    // "2" is Socket.IO's event, and "4" is Engine.IO's message.
    const packet = `2${JSON.stringify([message.name, message.content])}`;
    message.encoded = { packet, frame: frameOf(`4${packet}`) };
  }
  const {
    readyState,
    upgrading,
    writeBuffer,
    transport: { socket },
  } = conn as unknown as Innards;
  if (socket?._socket && socket.readyState === OPEN && readyState === 'open' && !upgrading && writeBuffer.length === 0)
    socket._socket.write(message.encoded.frame);
  else conn.write(message.encoded.packet);
}
