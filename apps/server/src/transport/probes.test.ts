import { once } from 'node:events';
import { Wire } from '@flipnight/harness/wire';
import { ROUND_TRIP_SAMPLES } from '@flipnight/protocol/match/round-trip';
import { range } from '@flipnight/rules/lists';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { joined, serveSockets } from '../testing/sockets.ts';
import { Probes } from './probes.ts';

describe.each(['websocket', 'polling'])('over %s', (transport) => {
  /** A real connection, whose sweeps come only when told. */
  async function probed(concern, roundTripMs = 0) {
    const server = await serveSockets();
    const wire = await Wire.to(server.port, roundTripMs);
    const { client, socket } = await joined(server, { transports: [transport] }, wire);
    vi.useFakeTimers({ toFake: ['setInterval'] });
    onTestFinished(() => {
      vi.useRealTimers();
      wire.close();
    });
    const { conn } = socket;
    const link = new Probes().add(socket);
    const counts = { pings: 0, pongs: 0 };
    conn.on('packetCreate', ({ type }) => type === 'ping' && counts.pings++).on('heartbeat', () => counts.pongs++);
    async function answered() {
      while (counts.pongs < counts.pings) await once(conn, 'heartbeat');
    }
    async function live(seconds, isTalking) {
      for (const _ of range(seconds * 2)) {
        if (isTalking) await Promise.all([once(conn, 'message'), client.socket.emit('m', '')]);
        vi.advanceTimersByTime(500);
        await answered();
      }
    }
    link.setConcern(concern);
    await answered();
    return { conn, wire, link, counts, live, answered };
  }

  test('an idle player is never probed', async () => {
    const { counts, live } = await probed('none');
    await live(60);
    expect(counts.pings).toBe(0);
  });

  test.each(['awaited', 'racing'])('the dead link of a player who is %s is closed within 10 s', async (concern) => {
    const { conn, wire } = await probed(concern);
    wire.die();
    vi.advanceTimersByTime(9000);
    expect(conn.readyState).toBe('open');
    vi.advanceTimersByTime(750);
    expect(conn.readyState).toBe('closed');
  });

  test('a link that died earlier is closed within 5 s of the table’s waiting for it', async () => {
    const { conn, wire, link } = await probed('none');
    wire.die();
    vi.advanceTimersByTime(15_000);
    link.setConcern('awaited');
    vi.advanceTimersByTime(4500);
    expect(conn.readyState).toBe('closed');
  });

  test('a player who thinks for a minute stays connected, and is probed only while waited for', async () => {
    const { conn, link, counts, live } = await probed('awaited');
    await live(60);
    link.setConcern('none');
    await live(60);
    expect([conn.readyState, counts.pings]).toEqual(['open', 10]);
  });

  test('a racer’s moves are signs of life, so their link is only timed now and then', async () => {
    const { counts, live } = await probed('racing');
    await live(30, true);
    expect(counts.pings).toBe(ROUND_TRIP_SAMPLES + 2);
  });

  test('each race is judged on the link as it is then', async () => {
    const { wire, link, answered } = await probed('racing');
    link.setConcern('none');
    wire.roundTripMs = 100;
    link.setConcern('racing');
    await answered();
    expect(link.roundTrip()).toBeGreaterThan(95);
  });
});
