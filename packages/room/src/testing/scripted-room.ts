import { gameTime } from '@flipnight/protocol/match/state';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { seeded } from '@flipnight/rules/random';
import { join } from '../access/entry.ts';
import { makeCommit } from '../core/commit.ts';
import { decide } from '../core/decide.ts';
import { nextDue, tick } from '../core/schedule.ts';
import { FEATURES } from '../features.ts';
import { open } from '../hosting/opening.ts';
import { syncPresence } from '../people/presence.ts';

/** A room with no store and no sockets, on a clock that moves only when told. The first name is the host's. */
export function roomOf(names, { game = 'flip7', settings = {}, seed = 1, roundTrip = () => 0 } = {}) {
  const random = seeded(seed);
  const context = () => ({ now: party.now, random, roundTrip });
  const party = {
    now: 1_000_000,
    room: BLANK_ROOM,
    log: [],
    get state() {
      return party.room.match.state;
    },
    commit(events) {
      if (events.refused) return events.refused;
      const { commit, room } = makeCommit(
        FEATURES,
        party.room,
        { at: party.now, events },
        { random, setForward: 0, gamesOf: () => 0 },
      );
      party.room = room;
      party.log.push(JSON.stringify(commit));
      return 'ok';
    },
    send: (by, command) => party.commit(decide(FEATURES, party.room, by, command, context())),
    play: (by, move) => party.send(by, { type: 'play', match: party.room.match.number, move }),
    join: (id, name = id) => party.commit(join(party.room, id, 'BCDFGH', { name })),
    present: (ids, node = 'a', lost = []) => party.commit(syncPresence(party.room, node, new Set(ids), new Map(lost))),
    due: () => nextDue(FEATURES, party.room, party.now),
    /** Lets time pass until the test holds, or nothing more is due. */
    until(test) {
      for (let due = party.due(); due && !test(party.room); due = party.due()) {
        party.now = Math.max(party.now, due.at);
        party.commit(tick(FEATURES, party.room, context()));
      }
    },
  };
  const [host, ...guests] = names;
  party.commit(
    open(
      { id: 'room', host, links: { code: 'BCDFGH', watch: 'w' }, game, settings, profile: { name: host } },
      context(),
    ),
  );
  for (const guest of guests) party.join(guest);
  party.present(names);
  return party;
}

export const isTurn = ({ match }) => match.state.phase.is === 'turn';

export const asked = (party) => party.room.match.players[party.state.phase.seat].id;

export const timeLeft = (party) => party.state.phase.until - gameTime(party.room.match.clock, party.now);

export function playing(settings = {}) {
  const party = roomOf(['Ann', 'Bo'], { settings });
  party.send('Ann', { type: 'start' });
  party.until(isTurn);
  return party;
}

export const named = (party, name) => party.room.people.find((person) => person.name === name);

export const setRoomOptions = (party, set) => party.send(party.room.host, { type: 'options', options: set });

export const TO_ONE = { settings: { target: 1, turnSeconds: 2 } };

export function playGame(party) {
  party.send(party.room.host, { type: 'start' });
  party.until(({ match }) => match.result);
}
