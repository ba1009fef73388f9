import { setTimeout as sleep } from 'node:timers/promises';
import type { MakeRequest, VisitRequest } from '@flipnight/protocol/challenge/requests';
import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import { GAMES } from '@flipnight/protocol/games';
import type { Refused } from '@flipnight/protocol/messages';
import { randomId } from '@flipnight/protocol/random-id';
import type { BotLevel } from '@flipnight/rules/game';
import { Client } from './client.ts';
import { alteredServer } from './processes.ts';

/** A copy of the server that shows cards and verdicts for a tenth of the time, since a whole run takes minutes. */
export const briskServer = (): string[] =>
  alteredServer(/(?<=relaxed: 1\.5,\s+normal: 1|VERDICT_MS = \de3)(?=[,;])/g, ' / 10');

/** Somebody who plays challenges, with no screen. */
export class Challenger {
  readonly secret: string;
  readonly name: string;
  /** Every reply that they have had over HTTP. */
  readonly heard: string[] = [];
  url: string;

  constructor(url: string, name: string, secret = randomId(16)) {
    this.secret = secret;
    this.url = url;
    this.name = name;
  }

  async post<Reply>(path: string, body: object): Promise<Reply | Refused> {
    const response = await fetch(`${this.url}/api/challenges${path}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ secret: this.secret, ...body }),
    });
    const text = await response.text();
    this.heard.push(text);
    return JSON.parse(text);
  }

  async make(request: Omit<MakeRequest, 'secret'>): Promise<string> {
    const reply = await this.post<{ link: string }>('', { profile: { name: this.name }, ...request });
    if ('refused' in reply) throw new Error(`Making a challenge was refused: ${reply.refused}`);
    return reply.link;
  }

  async look(link: string, request: Omit<VisitRequest, 'secret'> = {}): Promise<ChallengePage> {
    const reply = await this.post<ChallengePage>(`/${link}`, request);
    if ('refused' in reply) throw new Error(`A challenge refused: ${reply.refused}`);
    return reply;
  }

  /** Gives the code of their run, which begins if it has not yet. */
  async join(link: string): Promise<string> {
    const { open } = await this.look(link, { order: { type: 'play', profile: { name: this.name } } });
    return open.at(-1)?.run ?? '';
  }

  async begin(link: string, client = new Client(this.url, { secret: this.secret })): Promise<Client> {
    const welcome = await client.enter(await this.join(link));
    if ('refused' in welcome) throw new Error(`A run refused: ${welcome.refused}`);
    return client;
  }

  async finish(link: string, level: BotLevel = 2, moveMs = 0): Promise<ChallengePage> {
    const client = await this.begin(link);
    await playRun(client, level, moveMs);
    client.close();
    return this.look(link);
  }
}

/** Makes a bot's choices, one every so often, until the test holds or the run is over. */
export async function playRun(client: Client, level: BotLevel, moveMs = 0, until = (_: never) => false): Promise<void> {
  const next = (): object | undefined => {
    const { match } = client.room;
    return (match && GAMES[match.game].rules.botMove(match.state, 0, level, 0)?.move) ?? undefined;
  };
  const isDone = (): boolean => Boolean(client.room.match?.result) || until(client.state as never);
  for (;;) {
    await client.until(() => isDone() || next());
    if (isDone()) return;
    await client.shipped.play(next() ?? {});
    await sleep(moveMs);
  }
}
