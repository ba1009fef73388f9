import { gameTime } from '@flipnight/protocol/questions';
import { socket } from './socket.ts';
import { useLive } from './store.ts';

const SAMPLES = 3;

/** The device's own date is never read, so it does not matter how wrong it is. */
let offset = 0;
let roundTrip = 0;

export const serverNow = (): number => performance.now() + offset;

export function gameNow(): number {
  const clock = useLive.getState().room?.match?.clock;
  return clock ? gameTime(clock, serverNow()) : 0;
}

/** The game's time when something sent now will reach the server. */
export const arrivalTime = (): number => Math.round(gameNow() + roundTrip / 2);

export function setClock(now: number): void {
  offset = now + roundTrip / 2 - performance.now();
}

/** Sets the clock by the quickest of a few readings. False if the first goes unanswered: the link is dead. */
export async function readClock(timeoutMs: number): Promise<boolean> {
  for (let sample = 0; sample < SAMPLES; sample++) {
    const sent = performance.now();
    const reply = await socket
      .timeout(timeoutMs)
      .emitWithAck('clock')
      .catch(() => null);
    if (!reply) return sample > 0;
    const trip = performance.now() - sent;
    if (!('now' in reply) || (sample > 0 && trip >= roundTrip)) continue;
    roundTrip = trip;
    setClock(reply.now);
  }
  return true;
}

/** How long a live link may take to answer: under a second, unless it is known to be slower. */
export const patienceMs = (): number => Math.max(800, roundTrip * 3);
