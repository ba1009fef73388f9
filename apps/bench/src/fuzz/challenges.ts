import { Challenger } from '@flipnight/harness/challenger';
import { Client } from '@flipnight/harness/client';
import type { ChallengeOrder } from '@flipnight/protocol/challenge/requests';
import { GAME_IDS } from '@flipnight/protocol/game-list';
import { item, range } from '@flipnight/rules/lists';
import { pick, type Random } from '@flipnight/rules/random';
import { ODD_TEXTS } from './inputs.ts';

export interface FuzzedChallenge {
  readonly link: string;
  /** Its maker, two who are in mid-run, and a stranger. */
  readonly people: readonly Challenger[];
  readonly ids: readonly string[];
  readonly day: string;
  /** The connections of those two. */
  readonly runs: readonly Client[];
}

export async function openChallenge(url: string, scene: number): Promise<FuzzedChallenge> {
  const people = range(4).map((index) => new Challenger(url, `C${index}`));
  const link = await item(people, 0).make({
    game: scene % 2 ? 'flip7' : 'flip-hop',
    timeZone: scene % 3 ? 'UTC' : undefined,
  });
  const runs = await Promise.all(
    people.slice(1, 3).map((each) => each.begin(link, new Client(url, { secret: each.secret }))),
  );
  const views = await Promise.all(people.map((each) => each.look(link)));
  return { link, people, runs, ids: views.map(({ you }) => you), day: item(views, 0).today };
}

/** A well-formed request, with its path under the challenges' own. */
export function someChallengeRequest(
  { link, ids, day: today }: FuzzedChallenge,
  random: Random,
): [path: string, body: object] {
  const [person, day] = [
    pick([...ids, 'par', 'constructor'], random),
    pick([today, today, '', '2020-02-29', '9999-12-31'], random),
  ];
  const profile = { name: pick([...ODD_TEXTS, 'C1'], random), colour: random(12) };
  const orders: ChallengeOrder[] = [
    { type: pick(['play', 'rename'] as const, random), profile },
    { type: 'strikeName', person },
    { type: 'filter', on: random(2) === 0 },
    // These would soon leave nothing to test.
    ...(random(10) ? [] : ([{ type: 'removeRun', person, day }, { type: 'renew' }, { type: 'delete' }] as const)),
  ];
  return pick<[string, object]>(
    [
      ['', { game: pick(GAME_IDS, random), profile, timeZone: pick(['utc', 'Asia/Kathmandu', ...ODD_TEXTS], random) }],
      ['', { game: 'flip7', rematchOf: { link, day } }],
      [`/${link}`, { day, has: '1,,' }],
      ...range(3).map((): [string, object] => [`/${link}`, { order: pick(orders, random) }]),
      [`/${link}/trace`, { day, person }],
      [`/${encodeURIComponent(pick(['x', '%', '../..', '__proto__', '\u0000'], random))}`, {}],
    ],
    random,
  );
}
