import { join } from 'node:path';
import { GAMES } from '@flipnight/protocol/games';
import { seating } from '@flipnight/protocol/match/seating';
import type { Match } from '@flipnight/protocol/match/state';
import { playerOf } from '@flipnight/protocol/people/state';
import type { Commit } from '@flipnight/protocol/room';
import { makeRecord } from '@flipnight/room/core/records';
import { seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import Database from 'libsql';
import type { Client } from './client.ts';

const UNFILED = 'SELECT 1 FROM journal WHERE room = ?1 AND seq > (SELECT max(seq) FROM log WHERE room = ?1) LIMIT 1';

export function withDatabase<Value>(data: string, work: (db: Database.Database) => Value): Value {
  const db = new Database(join(data, 'flipnight.db'));
  try {
    db.exec('PRAGMA busy_timeout = 5000');
    return work(db);
  } finally {
    db.close();
  }
}

/**
 * Starts a game from a chosen position. The server has no back door: this appends to the room's log as another node
 * would, and the server finds it there when its own next append loses the race.
 */
export async function stage<State>(
  data: string,
  host: Client<State>,
  arrange: (opening: State) => State,
  /** Events of the game that follow at once. */
  then: (state: State) => readonly unknown[] = () => [],
): Promise<void> {
  const { room } = host;
  const { rules } = GAMES[room.game];
  const players = seating(room).map(playerOf);
  const ids = players.map(({ id }) => id);
  const state = arrange(
    rules.start({ ...rules.defaults, ...room.settings[room.game] }, ids, contextAt(0, seeded(1))) as State,
  );
  const number = withDatabase(data, (db) => {
    db.exec('BEGIN IMMEDIATE');
    // The server looks for other writers only once it has filed its own records, as the command below makes it do.
    if (db.prepare(UNFILED).raw().all([room.id]).length > 0) return void db.exec('ROLLBACK');
    const [seq] = db.prepare('SELECT max(seq) + 1 FROM log WHERE room = ?').raw().get([room.id]) as [number];
    const at = Date.now();
    const match: Match = {
      number: seq,
      game: room.game,
      players,
      state,
      clock: { is: 'running', behind: at },
      paused: false,
      result: null,
      ready: null,
    };
    const commit: Commit = {
      seq,
      at,
      events: [{ type: 'started', match }, ...then(state).map((event) => ({ type: 'played', event }) as const)],
    };
    db.prepare('INSERT INTO log VALUES (?, ?, ?)').run([room.id, seq, makeRecord(commit)]);
    db.exec('COMMIT');
    return seq;
  });
  await host.send({ type: 'options', options: {} });
  await (number ? host.until((_, { match }) => match?.number === number) : stage(data, host, arrange, then));
}

/** Gives a room a long history, before it has any of its own. */
export function appendResults(data: string, room: string, results: readonly object[]): void {
  withDatabase(data, (db) => {
    const insert = db.prepare('INSERT INTO log VALUES (?, ?, ?)');
    db.transaction(() => {
      for (const [index, result] of results.entries()) insert.run([`${room}-results`, index + 1, makeRecord(result)]);
    })();
  });
}
