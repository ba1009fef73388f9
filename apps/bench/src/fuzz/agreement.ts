import assert from 'node:assert/strict';
import { apply } from '@flipnight/protocol/apply';
import { leagueOf, seasonOf } from '@flipnight/protocol/history/league';
import { resultRows } from '@flipnight/protocol/history/rows';
import { seating } from '@flipnight/protocol/match/seating';
import { counted } from '@flipnight/protocol/night/results';
import { linesOf, nightTable } from '@flipnight/protocol/night/scoreboard';
import type { Totals } from '@flipnight/protocol/night/state';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { shownRoom } from '@flipnight/room/core/exit';
import { FEATURES } from '@flipnight/room/features';
import { readReplay } from '@flipnight/room/hosting/replays';
import { range } from '@flipnight/rules/lists';
import type { Model, Table } from './model.ts';
import {
  isForLeague,
  linesByPerson,
  modelChampions,
  modelTable,
  modelTitles,
  personIn,
  tonightsTable,
} from './model.ts';
import type { TestRoom } from './test-room.ts';

const asJson = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Every table that anybody is shown, against the model and so against each other. */
export async function checkAgreement(model: Model, testRoom: TestRoom): Promise<void> {
  await testRoom.settle();
  const { room, history } = testRoom.live;
  if (room.isDeleted) return;
  await history.update(room);
  const who = (id: PersonId): PersonId => personIn(model, id);
  const asTable = (rows: readonly (Totals & { readonly id: PersonId })[]): Table =>
    Object.fromEntries(
      rows.filter(({ games }) => games > 0).map(({ id, points, wins, games }) => [who(id), { points, wins, games }]),
    );

  for (const [browser, { store }] of testRoom.clients) {
    const { room: own, you } = store.getState();
    const reader = you === room.host ? 'host' : (testRoom.kindOf(browser) ?? 'member');
    assert.deepEqual(asJson(own), asJson(shownRoom(FEATURES, reader, room)), `a ${reader}’s room`);
  }
  const seated = seating(room).map(({ id }) => who(id));
  assert.equal(new Set(seated).size, seated.length, 'nobody is dealt in twice');

  const tonight = tonightsTable(model);
  assert.deepEqual(asTable(nightTable(room)), tonight, 'the scoreboard');
  assert.deepEqual(
    room.champions?.map(who).sort(),
    model.hasEnded ? modelChampions(tonight) : undefined,
    'the champions',
  );

  const { keeping } = room;
  if (!keeping) return;
  const results = counted(history.results?.results ?? [], room);
  const league = leagueOf(results, room, (result) => seasonOf(keeping, result) === model.season);
  const inSeason = model.games.filter((game) => game.season === model.season && isForLeague(model, game));
  assert.deepEqual(
    asTable(league.map((row) => ({ ...row, id: row.player.id }))),
    modelTable(model, inSeason),
    'the league',
  );
  assert.deepEqual(
    league.flatMap(({ player, nightsWon }) => range(nightsWon).map(() => who(player.id))).sort(),
    modelTitles(model),
    'nights won',
  );
  assert.deepEqual(
    resultRows(results, keeping, ({ id }) => who(id))
      .map(({ number, season, player, place, points }) => [number, season, player, place, points].join())
      .sort(),
    model.games
      .flatMap((game, index) =>
        linesByPerson(model, game).map(({ id, place, points }) => [index + 1, game.season, id, place, points].join()),
      )
      .sort(),
    'the CSV',
  );

  const last = model.games.at(-1);
  if (!last) return;
  const podium = last.lines.map(({ id, place }) => `${id} ${place}`);
  const shown = ({ match }: Room): string[] =>
    match?.result ? linesOf(match.players, match.result).map(({ id, place }) => `${id} ${place}`) : [];
  if (room.match?.result) assert.deepEqual(shown(room), podium, 'the podium');
  const replay = await readReplay(testRoom.services, room.past.at(-1)?.replay ?? '');
  assert.deepEqual(shown(replay?.commits.reduce(apply, BLANK_ROOM) ?? BLANK_ROOM), podium, 'the replay');
}
