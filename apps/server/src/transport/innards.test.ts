// `frames.ts` leans on parts of Socket.IO that are no promise of its. These fail when an upgrade moves one.

import { range } from '@flipnight/rules/lists';
import { expect, test, vi } from 'vitest';
import { next } from '../testing/party.ts';
import { joined, serveSockets } from '../testing/sockets.ts';
import { sendMessage } from './frames.ts';

test.each([10, 1000, 70_000])(
  'a shared frame of %i bytes is just what Socket.IO would write, and goes round it',
  async (size) => {
    const { client, socket } = await joined(await serveSockets());
    const written = [];
    client.socket.io.engine.transport.ws._socket.on('data', (bytes) => written.push(bytes));
    const sent = async (send) => {
      await Promise.all([next(client, 'trouble'), send()]);
      return Buffer.concat(written.splice(0));
    };
    const text = 'é'.repeat(size / 2);
    const usual = await sent(() => socket.emit('trouble', text));
    const write = vi.spyOn(socket.conn, 'write');
    expect((await sent(() => sendMessage(socket, { name: 'trouble', content: text }))).equals(usual)).toBe(true);
    expect(write).not.toHaveBeenCalled();
  },
);

test.each(['websocket', 'polling'])(
  'over %s, shared frames keep their place among other packets',
  async (transport) => {
    const { client, socket } = await joined(await serveSockets(), { transports: [transport] });
    const heard = [];
    client.socket.on('trouble', (code) => heard.push(code));
    for (const code of range(9))
      code % 3 === 2 ? sendMessage(socket, { name: 'trouble', content: code }) : socket.emit('trouble', code);
    await expect.poll(() => heard).toEqual(range(9));
  },
);
