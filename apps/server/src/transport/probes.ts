import { estimateRoundTrip, ROUND_TRIP_SAMPLES } from '@flipnight/protocol/match/round-trip';
import type { Concern, ProbedLink } from '@flipnight/room/hosting/concern';
import type { ClientSocket } from './sockets.ts';

/** Time is counted in sweeps, so that a stall of the server's own is held against nobody. */
const SWEEP_MS = 250;
const sweepsIn = (ms: number): number => ms / SWEEP_MS;
const SILENT_SWEEPS = sweepsIn(5500);
const ANSWER_SWEEPS = sweepsIn(4000);
/** A racer who is never silent is still timed this often. */
const RETIMING_SWEEPS = sweepsIn(12_000);

/** A probe is Engine.IO's own ping, sent early: every client answers that, and it puts off the next heartbeat. */
interface Pinging {
  sendPacket(type: 'ping'): void;
}

/** One member's connection. Its times are numbers of sweeps. */
class Probe implements ProbedLink {
  readonly #conn: ClientSocket['conn'];
  readonly #probes: Probes;
  readonly #samples: number[] = [];
  #concern: Concern = 'none';
  #heardAt: number;
  #pingedAt = 0;
  /** In milliseconds, while a ping is unanswered. */
  #sentMs: number | null = null;
  #samplesWanted = 0;

  constructor(conn: ClientSocket['conn'], probes: Probes) {
    this.#conn = conn;
    this.#probes = probes;
    this.#heardAt = probes.sweeps;
    conn.on('packetCreate', ({ type }: { type: string }) => type === 'ping' && this.#pinged());
    conn.on('packet', ({ type }: { type: string }) => {
      this.#heardAt = probes.sweeps;
      if (type === 'pong') this.#answered();
    });
  }

  roundTrip(): number {
    return estimateRoundTrip(this.#samples);
  }

  setConcern(concern: Concern): void {
    if (concern === this.#concern) return;
    this.#concern = concern;
    if (concern === 'none') this.#probes.swept.delete(this);
    else this.#probes.swept.add(this);
    // Each race is judged on samples of its own.
    this.#samplesWanted = concern === 'racing' ? ROUND_TRIP_SAMPLES : 0;
    if (this.#samplesWanted > 0 && this.#sentMs === null) this.#ping();
  }

  sweep(now: number): void {
    const isSilent = now - this.#heardAt >= SILENT_SWEEPS;
    const sincePing = now - this.#pingedAt;
    if (this.#sentMs !== null) {
      if (isSilent && sincePing >= ANSWER_SWEEPS) this.#conn.close(true);
    } else if (isSilent || (this.#concern === 'racing' && sincePing >= RETIMING_SWEEPS)) this.#ping();
  }

  #ping(): void {
    (this.#conn as unknown as Pinging).sendPacket('ping');
  }

  #pinged(): void {
    if (this.#sentMs !== null) return;
    this.#sentMs = performance.now();
    this.#pingedAt = this.#probes.sweeps;
  }

  #answered(): void {
    if (this.#sentMs === null) return;
    if (this.#samples.push(performance.now() - this.#sentMs) > ROUND_TRIP_SAMPLES) this.#samples.shift();
    this.#sentMs = null;
    if (--this.#samplesWanted > 0) this.#ping();
  }
}

/** Finds a dead link within 10 s where it matters, and times racers' links. Anybody else is left to the slow heartbeat. */
export class Probes {
  readonly swept = new Set<Probe>();
  sweeps = 0;

  constructor() {
    setInterval(() => {
      this.sweeps++;
      for (const probe of this.swept) probe.sweep(this.sweeps);
    }, SWEEP_MS).unref();
  }

  add({ conn }: ClientSocket): ProbedLink {
    return new Probe(conn, this);
  }
}
