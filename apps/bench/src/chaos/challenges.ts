import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { briskServer, Challenger } from '@flipnight/harness/challenger';
import { Client } from '@flipnight/harness/client';
import { startRedis, startServer } from '@flipnight/harness/processes';
import { Wire } from '@flipnight/harness/wire';
import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import { GAMES } from '@flipnight/protocol/games';
import type { Replay } from '@flipnight/protocol/messages';
import { traceIn } from '@flipnight/room/run/opening';
import { item, range, sum } from '@flipnight/rules/lists';
import { pick, type Random, seeded } from '@flipnight/rules/random';
import { RECOVERY_MS } from './run.ts';

const GAMES_RUN = ['flip7', 'flip-hop'] as const;
const PEOPLE = 6;
const RETRY_MS = 100;

export interface ChallengePlan {
  readonly store: 'sqlite' | 'redis';
  readonly kills: number;
  readonly seed: number;
  readonly program?: readonly string[];
}

/** What one person wrote down of their run. */
interface Diary {
  readonly player: Challenger;
  readonly link: string;
  readonly client: Client;
  /** Each time that they asked to play, the run that they were given. */
  readonly given: Set<string>;
  readonly acknowledged: number[];
  /** Snapshots that went back on what they had been shown. */
  setbacks: number;
}

async function insist<Value>(work: () => Promise<Value>, signal: AbortSignal): Promise<Value | null> {
  for (; !signal.aborted; await sleep(RETRY_MS)) {
    const value = await work().catch(() => null);
    if (value) return value;
  }
  return null;
}

/** Plays to the end through any fault, and now and then presses Play again, as somebody who reloads does. */
async function playThrough(diary: Diary, random: Random, signal: AbortSignal): Promise<void> {
  const { player, link, client, given, acknowledged } = diary;
  client.on('snapshot', ({ seq }) => {
    diary.setbacks += Number(seq < Math.max(client.room.seq, ...acknowledged));
  });
  const run = await insist(() => player.join(link), signal);
  await insist(async () => 'room' in (await client.enter(run ?? '')), signal);
  given.add(run ?? '');
  while (!signal.aborted && !client.room.match?.result) {
    await sleep(10 + random(40));
    const again = random(60) === 0 && (await player.join(link).catch(() => ''));
    if (again) given.add(again);
    const { match } = client.room;
    const plan = match && client.isInside && GAMES[match.game].rules.botMove(match.state, 0, 2, 0);
    const answer = plan && (await client.shipped.play(plan.move as object));
    if (answer && 'seq' in answer) acknowledged.push(answer.seq);
  }
  client.close();
}

/** Holds each diary against the challenge's results and the run's replay. */
async function audit(
  { player, link, client, given, acknowledged, setbacks }: Diary,
  signal: AbortSignal,
): Promise<Record<string, number>> {
  const trace = traceIn(client.room);
  const view = trace && (await insist((): Promise<ChallengePage> => player.look(link), signal));
  const lines = view?.inside?.board?.lines.filter(({ person }) => person === view.you) ?? [];
  const replay =
    lines[0] &&
    (await insist(async (): Promise<Replay | null> => {
      const response = await fetch(`${player.url}/api/replays/${item(lines, 0).replay}`);
      return response.ok ? ((await response.json()) as Replay) : null;
    }, signal));
  const stored = new Set(replay?.commits.map(({ seq }) => seq));
  const spares = replay?.commits.filter(({ events }) => JSON.stringify(events).includes('"interrupted"')).length ?? 0;
  return {
    runs: Number(trace !== null),
    acknowledged: acknowledged.length,
    spares,
    stuck: Number(!trace),
    lost: trace ? Number(lines.length === 0) + acknowledged.filter((seq) => !stored.has(seq)).length : 0,
    doubled: given.size - 1 + Math.max(0, lines.length - 1),
    diverged: setbacks + lines.filter(({ splits }) => !isDeepStrictEqual(splits, trace?.splits)).length,
  };
}

/** People begin a run of each game, one after another, while nodes are killed and links are cut. */
export async function runChallenges({
  store,
  kills,
  seed,
  program = briskServer(),
}: ChallengePlan): Promise<Record<string, number>> {
  const random = seeded(seed);
  const redis = store === 'redis' ? await startRedis() : null;
  const flags = ['--commands-per-second', '1000', ...(redis ? ['--redis', redis.address] : [])];
  const nodes = await Promise.all(range(redis ? 3 : 1).map(() => startServer({ program, flags })));
  const maker = new Challenger(item(nodes, 0).url, 'Maker');
  const links = await Promise.all(GAMES_RUN.map((game) => maker.make({ game })));
  const wires = await Promise.all(range(PEOPLE).map(() => Wire.to(0)));
  for (const wire of wires) wire.target = () => pick(nodes, random).port;
  const diaries = wires.flatMap((wire, index) =>
    links.map((link): Diary => {
      const player = new Challenger(wire.url, `P${index}`);
      const client = new Client(wire.url, { secret: player.secret });
      return { player, link, client, given: new Set(), acknowledged: [], setbacks: 0 };
    }),
  );

  const patience = new AbortController();
  const playing: Promise<void>[] = [];
  for (const kill of range(kills)) {
    for (const diary of diaries.slice(playing.length, Math.ceil((diaries.length * (kill + 1)) / kills)))
      playing.push(playThrough(diary, random, patience.signal));
    await sleep(random(3000));
    pick(wires, random).cut();
    await sleep(random(1000));
    const victim = redis && kill % 5 === 4 ? redis : pick(nodes, random);
    await victim.stop(kill % 6 === 5 ? 'SIGTERM' : 'SIGKILL');
    await victim.start();
  }
  const timer = setTimeout(() => patience.abort(), 2 * RECOVERY_MS);
  await Promise.all(playing);
  clearTimeout(timer);
  const findings = await Promise.all(diaries.map((diary) => audit(diary, AbortSignal.timeout(RECOVERY_MS))));
  for (const wire of wires) wire.close();
  await Promise.all([...nodes, redis].map((daemon) => daemon?.stop()));
  const totals = Object.keys(item(findings, 0)).map((key) => [key, sum(findings.map((found) => found[key] ?? 0))]);
  return { kills, ...Object.fromEntries(totals) };
}
