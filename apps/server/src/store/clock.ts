// All that the server knows of a clock that jumps. The rest of it asks only for `now` or `trusted`.

import { uptime } from 'node:os';
import { jumpCounter } from '@flipnight/room/core/jumps';
import { JUMP_MS } from '@flipnight/room/core/timings';
import type { StoreClock } from '@flipnight/room/hosting/platform';
import { best } from '@flipnight/rules/lists';

/** A change of the clock is believed once it has stood for this long, by the machine's own count. */
export const BELIEVE_AFTER_MS = 3 * 86_400_000;

/** What is saved for the next start. */
export interface Reading {
  readonly trusted: number;
  readonly uptime: number;
  /** The part of the clock's lead that has stood since a trusted time. */
  readonly standing: number;
  readonly since: number;
  readonly setForward: number;
}

export interface TrustedClock {
  /** The time that has surely come, however the clock has been set. Nothing is deleted by any other. */
  trusted(): number;
  /** How far the clock was seen to be set forward, and is not yet believed. Sleep does not count: that time did pass. */
  setForward(): number;
  reading(): Reading;
}

export interface Sources {
  wall(): number;
  /** Neither of these can be set. The first may stop while the machine sleeps; the second goes on, but is slow to read. */
  steady(): number;
  uptime(): number;
}

export const MACHINE: Sources = {
  wall: () => Date.now(),
  steady: () => performance.now(),
  uptime: () => uptime() * 1000,
};

/** Of the time since the last run, only what the machine has counted itself is sure. */
function trustedAtStart(saved: Reading, wall: number, up: number): number {
  const counted = up >= saved.uptime ? up - saved.uptime : up;
  return Math.min(saved.trusted + counted, Math.max(wall, saved.trusted));
}

export function trustedClock(sources: Sources, saved?: Reading): TrustedClock {
  let last = { wall: sources.wall(), steady: sources.steady() };
  let asleep = sources.uptime() - last.steady;
  let { standing = 0, since = 0, setForward = 0 } = saved ?? {};
  /** Of the wall clock, over the trusted one. */
  let lead = 0;

  function setLead(value: number): void {
    lead = Math.abs(value) > JUMP_MS ? Math.round(value) : 0;
    setForward = Math.max(0, Math.min(setForward, lead));
    if (Math.sign(lead) !== Math.sign(standing)) [standing, since] = [lead, last.wall - lead];
    else if (Math.abs(lead) < Math.abs(standing)) standing = lead;
  }

  function trusted(): number {
    const before = last;
    last = { wall: sources.wall(), steady: sources.steady() };
    const jump = last.wall - before.wall - (last.steady - before.steady);
    if (Math.abs(jump) > JUMP_MS) {
      const slept = sources.uptime() - last.steady - asleep;
      asleep += slept;
      setForward += Math.round(jump - slept);
      setLead(lead + jump - slept);
    }
    if (standing && last.wall - lead - since > BELIEVE_AFTER_MS) {
      const rest = lead - standing;
      standing = 0;
      setLead(rest);
    }
    return last.wall - lead;
  }

  setLead(saved ? last.wall - trustedAtStart(saved, last.wall, sources.uptime()) : 0);
  return {
    trusted,
    setForward() {
      trusted();
      return setForward;
    },
    reading: () => ({ trusted: trusted(), uptime: sources.uptime(), standing, since, setForward }),
  };
}

/** The machine's clock, going on from the reading that the last run saved, or else from its last beat. */
export function machineClock(
  sources: Sources,
  saved?: Reading,
  lastBeat?: number,
): StoreClock & { reading(): Reading } {
  const fromBeat = lastBeat ? { trusted: lastBeat, uptime: 0, standing: 0, since: 0, setForward: 0 } : undefined;
  const { trusted, setForward, reading } = trustedClock(sources, saved ?? fromBeat);
  // Never behind the trusted time, or a room that was used under a slow clock would expire once that was put right.
  const now = (): number => Math.max(trusted(), sources.wall());
  return { now, trusted, reading, jumps: { total: jumpCounter(now, sources.steady), setForward } };
}

const SAMPLES = 10;

/** Another machine's clock, which `ask` reads. Call `sync` now and then. */
export async function remoteClock(ask: () => Promise<number>): Promise<StoreClock & { sync(): Promise<void> }> {
  let samples: { readonly offset: number; readonly trip: number }[] = [];
  let offset = 0;
  /** Of the recent readings, the quickest is the truest. */
  async function sync(): Promise<void> {
    const sent = performance.now();
    const time = await ask();
    const trip = performance.now() - sent;
    const latest = { offset: time - sent - trip / 2, trip };
    const hasJumped = Math.abs(latest.offset - offset) > JUMP_MS;
    samples = [...(hasJumped ? [] : samples), latest].slice(-SAMPLES);
    offset = best(samples, (sample) => -sample.trip).offset;
  }
  await sync();
  const now = (): number => Math.round(performance.now() + offset);
  const { trusted, setForward } = trustedClock({ ...MACHINE, wall: now });
  return {
    now,
    sync,
    trusted: () => Math.min(now(), trusted()),
    jumps: { total: jumpCounter(now, MACHINE.steady), setForward },
  };
}
