import { BLANK_ROOM } from '@flipnight/protocol/room';
import { seeded } from '@flipnight/rules/random';
import { makeCommit } from '../rooms/commit.ts';
import { decide, open } from '../rooms/decide.ts';
import { join } from '../rooms/people.ts';
import { syncPresence } from '../rooms/presence.ts';
import { nextDue, tick } from '../rooms/schedule.ts';

/** A room with no store and no sockets, on a clock that moves only when told. The first name is the host's. */
export function roomOf(names, { game = 'flip7', settings = {}, seed = 1 } = {}) {
  const random = seeded(seed);
  const world = () => ({ now: table.now, random, roundTrip: () => 0 });
  const table = {
    now: 1_000_000,
    room: BLANK_ROOM,
    log: [],
    get state() {
      return table.room.match.state;
    },
    commit(events) {
      if (events.refused) return events.refused;
      const { commit, room } = makeCommit(table.room, { at: table.now, events });
      table.room = room;
      table.log.push(JSON.stringify(commit));
      return 'ok';
    },
    send: (by, command) => table.commit(decide(table.room, by, command, world())),
    play: (by, move) => table.send(by, { type: 'play', match: table.room.match.number, move }),
    join: (id, name = id) => table.commit(join(table.room, id, 'BCDFGH', { name })),
    present: (ids, node = 'a', lost = []) => table.commit(syncPresence(table.room, node, new Set(ids), new Map(lost))),
    /** Lets time pass until the test holds, or nothing more is due. */
    until(test) {
      for (let due = nextDue(table.room, table.now); due && !test(table.room); due = nextDue(table.room, table.now)) {
        table.now = Math.max(table.now, due.at);
        table.commit(tick(table.room, world()));
      }
    },
  };
  const [host, ...guests] = names;
  table.commit(
    open('room', host, { code: 'BCDFGH', watch: 'w' }, { game, settings, profile: { name: host } }, world()),
  );
  for (const guest of guests) table.join(guest);
  table.present(names);
  return table;
}
