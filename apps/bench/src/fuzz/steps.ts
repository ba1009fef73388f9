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
import type { Venue } from './venue.ts';

export const OWNER = 'Olga';
type Step = fc.AsyncCommand<Model, Venue>;

const step = (name: string, run: (model: Model, venue: Venue) => Promise<unknown>): Step => ({
  check: () => true,
  toString: () => name,
  async run(model, venue) {
    if (venue.room.isDeleted) return;
    await run(model, venue);
    await checkAgreement(model, venue);
  },
});

const oneOf = <Value>(values: readonly Value[], index: number): Value | undefined => values[index % values.length];
const youOn = (venue: Venue, browser: string): string | null =>
  venue.clients.get(browser)?.store.getState().you ?? null;
const guestsOf = (venue: Venue): string[] =>
  [...venue.clients.keys()].filter((browser) => youOn(venue, browser) !== ownerOf(venue.room));

/** Whoever runs the room. If they are away, they come back. */
async function hostIn(venue: Venue): Promise<string> {
  const find = (): string | undefined =>
    [...venue.clients.keys()].find((browser) => youOn(venue, browser) === venue.room.host);
  if (!find()) await venue.arrive(venue.room.host);
  return find() ?? '';
}

/** Whatever a lobby or a Next button names, with whatever settings they show, is what a start must start. */
async function send(venue: Venue, command: NewCommand, browser?: string): Promise<boolean> {
  const client = venue.clients.get(browser ?? (await hostIn(venue)));
  const shown = client?.store.getState().room;
  const answer = await client?.send(command);
  assert.notEqual(answer && 'refused' in answer && answer.refused, 'fault');
  const isDone = Boolean(answer && 'seq' in answer);
  if (isDone && shown && command.type === 'start') {
    const { game, planned, state } = venue.room.match ?? assert.fail('there is a game');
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

const leave = async (venue: Venue, browser: string | undefined): Promise<unknown> =>
  browser && send(venue, { type: 'leave', everywhere: true }, browser);

/** Ends whatever is going on, and whatever would wait for a tap. */
async function clearTable(venue: Venue): Promise<void> {
  const { match } = venue.room;
  if (match && !match.result) await send(venue, { type: 'end', match: match.number });
  await send(venue, { type: 'options', options: { readyCheck: 'off' } });
}

/** No game may wait on somebody who has gone, so with nobody lifting a finger it must end. */
async function finish(venue: Venue): Promise<void> {
  for (let minutes = 0; minutes < 240 && isPlaying(venue.room); minutes += 0.25) await venue.time.pass(15_000);
  assert.ok(venue.room.match?.result, 'the game ends');
}

/** The host enters a round for whoever is still there. The first of them wins by it. */
async function scoreRound(venue: Venue, totals: readonly number[], top: number, hasLeavers: boolean): Promise<void> {
  const { room } = venue;
  const { number: match = 0, players = [] } = room.match ?? {};
  const here = players.filter(({ id }) => !hasLeavers || memberOf(room, id));
  if (here.length === 0) return;
  for (const [index, { id }] of here.entries()) {
    const total = index === (totals[0] ?? 0) % here.length ? top : (oneOf(totals, index) ?? 0);
    const move = { type: 'score', round: 1, hand: { total } };
    assert.ok(await send(venue, { type: 'play', match, as: id, move }), 'a hand is taken');
  }
  await finish(venue);
}

const totals = fc.array(fc.nat(3), { minLength: 4, maxLength: 4 });
const newcomer = (model: Model): string => `P${++model.arrivals}`;
const QUICK = { turnSeconds: 2, pace: 'fast' };

/** Any of the room's commands, mostly from whoever may send it. */
const anyCommand = fc.tuple(fc.nat(), fc.nat(), fc.option(fc.nat(), { freq: 2 })).map(([seed, which, sender]) =>
  step(`command ${which} of seed ${seed}, from ${sender ?? 'the host'}`, async (_, venue) => {
    const browser = sender === null ? await hostIn(venue) : (oneOf([...venue.clients.keys()], sender) ?? '');
    const random = seeded(seed);
    const orders = everyOrder(venue.room, seatOf(venue.room, youOn(venue, browser)) ?? -1, [], random);
    const order = item(orders, seeded(seed, which)(orders.length));
    if (order.type !== 'deleteRoom' || random(5) === 0) await send(venue, order, browser);
  }),
);

const tidying = fc
  .tuple(fc.constantFrom('merge', 'unmerge', 'remove', 'endNight', 'resumeNight', 'newSeason'), fc.nat())
  .map(([type, seed]) =>
    step(`${type} of seed ${seed}`, async (_, venue) => {
      const order = everyOrder(venue.room, -1, [], seeded(seed)).find((each) => each.type === type);
      if (order) await send(venue, order);
    }),
  );

export const STEPS: fc.Arbitrary<Step>[] = [
  ...Array(8).fill(anyCommand),
  ...Array(4).fill(tidying),
  fc.constant(step('somebody joins', (model, venue) => venue.arrive(newcomer(model)))),
  fc.constant(
    step('two join', (model, venue) => venue.arrive(newcomer(model)).then(() => venue.arrive(newcomer(model)))),
  ),
  fc
    .constantFrom('watcher', 'screen')
    .map((as) => step(`a ${as} comes`, (model, venue) => venue.arrive(newcomer(model), as))),
  fc.nat().map((index) => step(`guest ${index} leaves`, (_, venue) => leave(venue, oneOf(guestsOf(venue), index)))),
  fc
    .nat()
    .map((index) =>
      step(`browser ${index} is lost`, (_, venue) => venue.loseBrowser(oneOf([...venue.clients.keys()], index) ?? '')),
    ),
  fc
    .nat()
    .map((index) =>
      step(`browser ${index} is shared`, (_, venue) =>
        send(venue, { type: 'addGuest', profile: { name: 'Kid' } }, oneOf([...venue.clients.keys()], index)),
      ),
    ),
  fc.constant(step('a restart', (_, venue) => venue.restart())),
  fc.constant(step('two minutes pass', (_, venue) => venue.time.pass(120_000))),

  fc.tuple(totals, fc.option(fc.nat()), fc.boolean(), fc.constantFrom(1, 1, 6)).map(([hands, leaver, isLate, games]) =>
    step(`${games} scorepads of ${hands}, leaver ${leaver}, latecomer ${isLate}`, async (model, venue) => {
      await clearTable(venue);
      await send(venue, { type: 'configure', game: 'scorepad', settings: { target: 50 } });
      for (let game = 0; game < games && (await send(venue, { type: 'start' })); game++) {
        if (game === 0 && leaver !== null) await leave(venue, oneOf(guestsOf(venue), leaver));
        const person = newcomer(model);
        if (game === 0 && isLate) await venue.arrive(person).then(() => send(venue, { type: 'addSeat', person }));
        await scoreRound(venue, hands, 60, true);
      }
    }),
  ),
  totals.map((hands) =>
    step(`a correction to ${hands}`, async (model, venue) => {
      const old = model.games.at(-1);
      if (old && (await send(venue, { type: 'reopen', match: old.number }))) await scoreRound(venue, hands, 70, false);
    }),
  ),
  fc.tuple(fc.constantFrom('flip7', 'vengeance'), fc.option(fc.nat()), fc.boolean()).map(([game, leaver, restarts]) =>
    step(`${game}, leaver ${leaver}, restart ${restarts}`, async (_, venue) => {
      await clearTable(venue);
      await send(venue, { type: 'configure', game, settings: { ...QUICK, target: 8 } });
      if (!(await send(venue, { type: 'start' }))) return;
      if (leaver !== null) await leave(venue, oneOf(guestsOf(venue), leaver));
      if (restarts) await venue.restart();
      await hostIn(venue);
      await finish(venue);
    }),
  ),
  fc.tuple(fc.constantFrom(1, 30), fc.boolean(), fc.boolean()).map(([minutes, restarts, dropsFinal]) =>
    step(`a plan of ${minutes} minutes, restart ${restarts}, final dropped ${dropsFinal}`, async (_, venue) => {
      await clearTable(venue);
      await send(venue, { type: 'configure', game: 'flip7', settings: QUICK });
      await send(venue, { type: 'plan', minutes });
      // Nobody here can race.
      await send(venue, { type: 'replan', index: 1, game: null });
      await send(venue, { type: 'replan', index: 1, game: 'flip7' });
      while (venue.room.terms?.game === 'flip7' && (await send(venue, { type: 'start' }))) {
        if (restarts) await venue.restart();
        if (dropsFinal) await send(venue, { type: 'replan', index: 1, game: null });
        await send(venue, { type: 'lastRound', match: venue.room.match?.number ?? 1 });
        await finish(venue);
      }
    }),
  ),
];
