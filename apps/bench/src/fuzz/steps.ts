// The things that happen in an evening. After each, all that anybody is shown must agree with the model.

import assert from 'node:assert/strict';
import type { NewCommand } from '@flipnight/protocol/commands';
import { GAMES } from '@flipnight/protocol/games';
import { isPlaying, seatOf, settingsFor } from '@flipnight/protocol/match/state';
import { ownerOf } from '@flipnight/protocol/people/identity';
import { memberOf } from '@flipnight/protocol/people/state';
import { item } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import fc from 'fast-check';
import { checkAgreement } from './agreement.ts';
import { everyOrder } from './inputs.ts';
import type { Model } from './model.ts';
import type { TestRoom } from './test-room.ts';

export const OWNER = 'Olga';
type Step = fc.AsyncCommand<Model, TestRoom>;

const step = (name: string, run: (model: Model, testRoom: TestRoom) => Promise<unknown>): Step => ({
  check: () => true,
  toString: () => name,
  async run(model, testRoom) {
    if (testRoom.room.isDeleted) return;
    await run(model, testRoom);
    await checkAgreement(model, testRoom);
  },
});

const oneOf = <Value>(values: readonly Value[], index: number): Value | undefined => values[index % values.length];
const youOn = (testRoom: TestRoom, browser: string): string | null =>
  testRoom.clients.get(browser)?.store.getState().you ?? null;
const guestsOf = (testRoom: TestRoom): string[] =>
  [...testRoom.clients.keys()].filter((browser) => youOn(testRoom, browser) !== ownerOf(testRoom.room));

/** Whoever runs the room. If they are away, they come back. */
async function hostIn(testRoom: TestRoom): Promise<string> {
  const find = (): string | undefined =>
    [...testRoom.clients.keys()].find((browser) => youOn(testRoom, browser) === testRoom.room.host);
  if (!find()) await testRoom.arrive(testRoom.room.host);
  return find() ?? '';
}

/** Whatever a lobby or a Next button names, with whatever settings they show, is what a start must start. */
async function send(testRoom: TestRoom, command: NewCommand, browser?: string): Promise<boolean> {
  const client = testRoom.clients.get(browser ?? (await hostIn(testRoom)));
  const shown = client?.store.getState().room;
  const answer = await client?.send(command);
  assert.notEqual(answer && 'refused' in answer && answer.refused, 'fault');
  const isDone = Boolean(answer && 'seq' in answer);
  if (isDone && shown && command.type === 'start') {
    const { game, planned, state } = testRoom.room.match ?? assert.fail('there is a game');
    assert.deepEqual(
      [game, planned],
      [shown.terms?.game ?? shown.game, shown.terms?.planned],
      'the game that was named',
    );
    const { settings } = state as { settings: object };
    assert.deepEqual(
      settings,
      { ...settings, ...GAMES[game].rules.defaults, ...settingsFor(shown, game) },
      'its settings',
    );
  }
  return isDone;
}

const leave = async (testRoom: TestRoom, browser: string | undefined): Promise<unknown> =>
  browser && send(testRoom, { type: 'leave', everywhere: true }, browser);

/** Ends whatever is going on, and whatever would wait for a tap. */
async function clearTable(testRoom: TestRoom): Promise<void> {
  const { match } = testRoom.room;
  if (match && !match.result) await send(testRoom, { type: 'end', match: match.number });
  await send(testRoom, { type: 'options', options: { readyCheck: 'off' } });
}

/** No game may wait on somebody who has gone, so with nobody lifting a finger it must end. */
async function finish(testRoom: TestRoom): Promise<void> {
  for (let minutes = 0; minutes < 240 && isPlaying(testRoom.room); minutes += 0.25) await testRoom.time.pass(15_000);
  assert.ok(testRoom.room.match?.result, 'the game ends');
}

/** The host enters a round for whoever is still there. The first of them wins by it. */
async function scoreRound(
  testRoom: TestRoom,
  totals: readonly number[],
  top: number,
  hasLeavers: boolean,
): Promise<void> {
  const { room } = testRoom;
  const { number: match = 0, players = [] } = room.match ?? {};
  const here = players.filter(({ id }) => !hasLeavers || memberOf(room, id));
  if (here.length === 0) return;
  for (const [index, { id }] of here.entries()) {
    const total = index === (totals[0] ?? 0) % here.length ? top : (oneOf(totals, index) ?? 0);
    const move = { type: 'score', round: 1, hand: { total } };
    assert.ok(await send(testRoom, { type: 'play', match, as: id, move }), 'a hand is taken');
  }
  await finish(testRoom);
}

const totals = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
const newcomer = (model: Model): string => `P${++model.arrivals}`;
const QUICK = { turnSeconds: 2, pace: 'fast' };

/** Any of the room's commands, mostly from whoever may send it. */
const anyCommand = fc.tuple(fc.nat(), fc.nat(), fc.option(fc.nat(), { freq: 2 })).map(([seed, which, sender]) =>
  step(`command ${which} of seed ${seed}, from ${sender ?? 'the host'}`, async (_, testRoom) => {
    const browser = sender === null ? await hostIn(testRoom) : (oneOf([...testRoom.clients.keys()], sender) ?? '');
    const random = seeded(seed);
    const orders = everyOrder(testRoom.room, seatOf(testRoom.room, youOn(testRoom, browser)) ?? -1, [], random);
    const order = item(orders, seeded(seed, which)(orders.length));
    if (order.type !== 'deleteRoom' || random(5) === 0) await send(testRoom, order, browser);
  }),
);

const tidying = fc
  .tuple(fc.constantFrom('merge', 'unmerge', 'remove', 'endNight', 'resumeNight', 'newSeason'), fc.nat())
  .map(([type, seed]) =>
    step(`${type} of seed ${seed}`, async (_, testRoom) => {
      const order = everyOrder(testRoom.room, -1, [], seeded(seed)).find((each) => each.type === type);
      if (order) await send(testRoom, order);
    }),
  );

export const STEPS: fc.Arbitrary<Step>[] = [
  ...Array(8).fill(anyCommand),
  ...Array(4).fill(tidying),
  fc.constant(step('somebody joins', (model, testRoom) => testRoom.arrive(newcomer(model)))),
  fc.constant(
    step('two join', (model, testRoom) =>
      testRoom.arrive(newcomer(model)).then(() => testRoom.arrive(newcomer(model))),
    ),
  ),
  fc
    .constantFrom('watcher', 'screen')
    .map((as) => step(`a ${as} comes`, (model, testRoom) => testRoom.arrive(newcomer(model), as))),
  fc
    .nat()
    .map((index) => step(`guest ${index} leaves`, (_, testRoom) => leave(testRoom, oneOf(guestsOf(testRoom), index)))),
  fc
    .nat()
    .map((index) =>
      step(`browser ${index} is lost`, (_, testRoom) =>
        testRoom.loseBrowser(oneOf([...testRoom.clients.keys()], index) ?? ''),
      ),
    ),
  fc
    .nat()
    .map((index) =>
      step(`browser ${index} is shared`, (_, testRoom) =>
        send(testRoom, { type: 'addGuest', profile: { name: 'Kid' } }, oneOf([...testRoom.clients.keys()], index)),
      ),
    ),
  fc.constant(step('a restart', (_, testRoom) => testRoom.restart())),
  fc.constant(step('two minutes pass', (_, testRoom) => testRoom.time.pass(120_000))),

  fc.tuple(totals, fc.option(fc.nat()), fc.boolean(), fc.constantFrom(1, 1, 6)).map(([hands, leaver, isLate, games]) =>
    step(`${games} scorepads of ${hands}, leaver ${leaver}, latecomer ${isLate}`, async (model, testRoom) => {
      await clearTable(testRoom);
      await send(testRoom, { type: 'configure', game: 'scorepad', settings: { target: 50 } });
      for (let game = 0; game < games && (await send(testRoom, { type: 'start' })); game++) {
        if (game === 0 && leaver !== null) await leave(testRoom, oneOf(guestsOf(testRoom), leaver));
        const person = newcomer(model);
        if (game === 0 && isLate) await testRoom.arrive(person).then(() => send(testRoom, { type: 'addSeat', person }));
        await scoreRound(testRoom, hands, 60, true);
      }
    }),
  ),
  totals.map((hands) =>
    step(`a correction to ${hands}`, async (model, testRoom) => {
      const old = model.games.at(-1);
      if (old && (await send(testRoom, { type: 'reopen', match: old.number })))
        await scoreRound(testRoom, hands, 70, false);
    }),
  ),
  fc.tuple(fc.constantFrom('flip7', 'vengeance'), fc.option(fc.nat()), fc.boolean()).map(([game, leaver, restarts]) =>
    step(`${game}, leaver ${leaver}, restart ${restarts}`, async (_, testRoom) => {
      await clearTable(testRoom);
      await send(testRoom, { type: 'configure', game, settings: { ...QUICK, target: 8 } });
      if (!(await send(testRoom, { type: 'start' }))) return;
      if (leaver !== null) await leave(testRoom, oneOf(guestsOf(testRoom), leaver));
      if (restarts) await testRoom.restart();
      await hostIn(testRoom);
      await finish(testRoom);
    }),
  ),
  fc.tuple(fc.constantFrom(1, 30), fc.boolean(), fc.boolean()).map(([minutes, restarts, dropsFinal]) =>
    step(`a plan of ${minutes} minutes, restart ${restarts}, final dropped ${dropsFinal}`, async (_, testRoom) => {
      await clearTable(testRoom);
      await send(testRoom, { type: 'configure', game: 'flip7', settings: QUICK });
      await send(testRoom, { type: 'plan', minutes });
      // Nobody here can race.
      await send(testRoom, { type: 'replan', index: 1, game: null });
      await send(testRoom, { type: 'replan', index: 1, game: 'flip7' });
      while (testRoom.room.terms?.game === 'flip7' && (await send(testRoom, { type: 'start' }))) {
        if (restarts) await testRoom.restart();
        if (dropsFinal) await send(testRoom, { type: 'replan', index: 1, game: null });
        await send(testRoom, { type: 'lastRound', match: testRoom.room.match?.number ?? 1 });
        await finish(testRoom);
      }
    }),
  ),
];
