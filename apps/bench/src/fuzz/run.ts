import { request } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import { Client } from '@flipnight/harness/client';
import { flip7Position, hopPosition } from '@flipnight/harness/positions';
import { type Server, startServer } from '@flipnight/harness/processes';
import { stage } from '@flipnight/harness/staging';
import type { State as Flip7State } from '@flipnight/rules/cards/state';
import type { State as HopState } from '@flipnight/rules/flip-hop/state';
import { openVote } from '@flipnight/rules/flip-hop/vote';
import { item, range } from '@flipnight/rules/lists';
import { pick, type Random, seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import { openChallenge, someChallengeRequest } from './challenges.ts';
import { mutate, someFrame, someOrder, somePath, someRequest } from './inputs.ts';

/** A fresh room this often, because the fuzzing soon wrecks each. */
const INPUTS_A_ROOM = 250;
const ANSWER_MS = 10_000;
/** Limits would otherwise answer most inputs before any deeper code saw them. */
const UNLIMITED = ['--commands-per-second', '--rooms-per-hour', '--guesses-per-minute'].flatMap((flag) => [
  flag,
  '1000000',
]);

type Verdict = 'accepted' | 'refused' | 'unanswered' | 'faults';

function judge(reply: object | null): Verdict {
  if (!reply) return 'unanswered';
  if (!('refused' in reply)) return 'accepted';
  return ['fault', 'storeDown', 'damaged'].includes(String(reply.refused)) ? 'faults' : 'refused';
}

const ask = ({ socket }: Client, name: string, input: unknown): Promise<Verdict> =>
  socket
    .timeout(ANSWER_MS)
    .emitWithAck(name as never, ...([input] as never))
    .then(judge as never, () => 'unanswered');

function fetchOdd({ port }: Server, path: string, random: Random): Promise<Verdict> {
  const headers = {
    [pick(['range', 'accept-encoding', 'if-none-match', 'origin', 'x-forwarded-for'], random)]: pick(
      ['', '*', 'bytes=9-1', 'br;q=x'],
      random,
    ),
  };
  return new Promise((resolve) => {
    request(
      {
        host: '127.0.0.1',
        port,
        path,
        headers,
        method: pick(['GET', 'GET', 'GET', 'HEAD', 'POST', 'OPTIONS'], random),
        timeout: ANSWER_MS,
      },
      (response) => {
        const status = response.resume().statusCode ?? 500;
        resolve(status >= 500 ? 'faults' : status >= 400 ? 'refused' : 'accepted');
      },
    )
      .on('timeout', () => resolve('unanswered'))
      .on('error', () => resolve('unanswered'))
      .end();
  });
}

async function post({ url }: Server, path: string, body: unknown): Promise<object | null> {
  const response = await fetch(`${url}/api/challenges${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(ANSWER_MS),
  }).catch(() => null);
  if (!response) return null;
  if (response.ok) return (await response.json()) as object;
  await response.text();
  return { refused: response.status >= 500 ? 'fault' : 'malformed' };
}

/** A host, two players, a latecomer and a watcher, in the lobby or somewhere in a game. */
async function gather(server: Server, scene: number, random: Random): Promise<Client[]> {
  const host = await new Client(server.url).host({ game: scene % 2 ? 'flip7' : 'flip-hop' });
  const join = (name: string): Promise<Client> => new Client(server.url).join(host.code, name);
  const players = [await join('P1'), await join('P2')];
  await host.send({ type: 'addBot' });
  const positions = [
    hopPosition({ forfeits: [['lap', 'sing'], ['lift', 'twoFingers'], ['clap']] }),
    flip7Position({ hands: [['5', 'second']], next: ['freeze', 'flip3', 'second', '5'] }),
    (opening: HopState): HopState => ({
      ...opening,
      phase: (openVote(opening, 3, true, contextAt(0, random)) as { vote: HopState['phase'] }).vote,
    }),
  ];
  const position = positions[scene % 4];
  if (position) await stage(server.data, host, position as (opening: unknown) => HopState | Flip7State);
  const watcher = new Client(server.url);
  await watcher.watch(host.room.links?.watch ?? '');
  return [host, host, host, ...players, ...players, await join('Late'), watcher];
}

export async function runFuzz(inputs: number, seed: number): Promise<Record<string, number>> {
  const random = seeded(seed);
  const server = await startServer({ flags: UNLIMITED });
  const bystander = await new Client(server.url).host({ game: 'flip7' });
  const before = bystander.room;
  const counts = { inputs: 0, accepted: 0, refused: 0, frames: 0, unanswered: 0, faults: 0, leaks: 0 };

  for (let scene = 0; counts.inputs < inputs && server.isRunning; scene++) {
    const party = await gather(server, scene, random);
    const challenge = await openChallenge(server.url, scene);
    const [knocker, scribbler] = [new Client(server.url), new Client(server.url)];
    for (const _ of range(INPUTS_A_ROOM)) {
      const { room } = item(party, 0);
      const spoil = (input: object): unknown => (random(3) ? mutate(input, random) : input);
      const kind = random(23);
      counts.inputs++;
      if (kind === 0) {
        // A broken packet has no id to answer by, and may close its own connection.
        scribbler.socket.connect().io.engine.write(someFrame(random));
        counts.frames++;
      } else if (kind < 3) counts[await fetchOdd(server, somePath(room, random), random)]++;
      else if (kind < 6) {
        const [name, input] = someRequest(room, knocker.secret, random);
        counts[await ask(knocker, name, spoil(input))]++;
      } else if (kind < 9) {
        const [path, body] = someChallengeRequest(challenge, random);
        const reply = await post(server, path, spoil({ secret: pick(challenge.people, random).secret, ...body }));
        counts[judge(reply)]++;
        // Nobody here has finished a run, so nobody may be told how one went.
        if (
          /"(splits|trails|seed)"/.test(JSON.stringify(reply)) &&
          challenge.runs.every(({ room }) => !room.match?.result)
        )
          counts.leaks++;
      } else {
        const client = pick([...party, ...challenge.runs, knocker], random);
        counts[
          await ask(
            client,
            'command',
            spoil({ id: client.nextId(), ...someOrder(client.room, client.seat, [before.host], random) }),
          )
        ]++;
      }
    }
    for (const client of [...party, ...challenge.runs, knocker, scribbler]) client.close();
  }

  const crashes = Number(!server.isRunning);
  if (!crashes) await bystander.socket.emitWithAck('clock');
  const bystanderChanges = Number(!isDeepStrictEqual(bystander.room, before));
  const errors = server.output.split('\n').filter((line) => line.startsWith('{"level":50'));
  if (crashes || errors.length) console.error(crashes ? server.output : errors.join('\n'));
  bystander.close();
  await server.stop();
  return { ...counts, faults: counts.faults + errors.length, crashes, bystanderChanges };
}
