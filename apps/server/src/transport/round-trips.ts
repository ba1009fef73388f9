import { estimateRoundTrip, ROUND_TRIP_SAMPLES } from '@flipnight/protocol/match/round-trip';
import type { ClientSocket } from './sockets.ts';

const PROBE_TIMEOUT_MS = 3000;

/** Times a connection with a burst of probes, and from then on by its heartbeats, which cost nothing more. */
export function measureRoundTrips(socket: ClientSocket): () => number {
  const samples: number[] = [];
  const add = (sent: number): void => {
    if (samples.push(performance.now() - sent) > ROUND_TRIP_SAMPLES) samples.shift();
  };

  function probe(left: number): void {
    const sent = performance.now();
    socket.timeout(PROBE_TIMEOUT_MS).emit('probe', (unanswered) => {
      if (unanswered) return;
      add(sent);
      if (left > 1) probe(left - 1);
    });
  }
  probe(ROUND_TRIP_SAMPLES);

  let pinged: number | null = null;
  socket.conn.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') pinged = performance.now();
  });
  socket.conn.on('heartbeat', () => {
    if (pinged !== null) add(pinged);
    pinged = null;
  });
  return () => estimateRoundTrip(samples);
}
