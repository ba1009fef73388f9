import { GAME_IDS } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import { championsOf } from '@flipnight/protocol/league';
import type { Night } from '@flipnight/protocol/nights';
import { nightTable, optionsOf, settingsOf } from '@flipnight/protocol/nights';
import { isPlaying, onDeviceOf, seatOf, unready } from '@flipnight/protocol/questions';
import type { PersonId, Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from './decision.ts';
import { together } from './decision.ts';
import { configure, played } from './match.ts';

export function chooseNight(room: Room, night: Night): Decision {
  // Configuring a game also chooses it, so the chosen one goes last.
  const games = [...GAME_IDS.filter((game) => game !== room.game), room.game];
  return together(
    [{ type: 'optionsSet', options: optionsOf(night) }],
    ...games.map((game) => configure(room, game, settingsOf(night, game))),
  );
}

export function endNight(room: Room): Decision {
  const champions = championsOf(nightTable(room)).map(({ id }) => id);
  if (isPlaying(room) || champions.length === 0) return refuse(isPlaying(room) ? 'gameOn' : 'noGame');
  return [{ type: 'cleared' }, { type: 'nightEnded', champions }];
}

export const newNight = (room: Room): RoomEvent[] => (room.champions ? [{ type: 'nightBegan', afterGap: false }] : []);

/** One tap speaks for all who share a device. */
export function markReady(room: Room, by: PersonId): Decision {
  const ready = room.match?.ready;
  if (!ready) return [];
  const mine = onDeviceOf(room, by)
    .map(({ id }) => id)
    .filter((id) => seatOf(room, id) !== null);
  return mine.length > 0 ? [{ type: 'readySet', ready: [...new Set([...ready, ...mine])] }] : refuse('notSeated');
}

export const settleReady = (room: Room): RoomEvent[] =>
  room.match?.ready && unready(room).length === 0 ? [{ type: 'readySet', ready: null }] : [];

export function callLastRound(room: Room): Decision {
  const { match } = room;
  return match && !match.result
    ? played(room, match, GAMES[match.game].rules.callLastRound?.(match.state) ?? [])
    : refuse('noGame');
}
