import { GAME_IDS } from '@flipnight/protocol/game-list';
import { isPlaying } from '@flipnight/protocol/match/state';
import { optionsOf, settingsOf } from '@flipnight/protocol/night/presets';
import { championsTonight } from '@flipnight/protocol/night/scoreboard';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Preset } from '@flipnight/rules/game';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { configure } from '../match/playing.ts';

export function choosePreset(room: Room, night: Preset): Decision {
  // Configuring a game also chooses it, so the chosen one goes last.
  const games = [...GAME_IDS.filter((game) => game !== room.game), room.game];
  return allOf(
    [{ type: 'optionsSet', options: optionsOf(night) }],
    ...games.map((game) => configure(room, game, settingsOf(night, game))),
  );
}

export function endNight(room: Room): Decision {
  const champions = championsTonight(room);
  if (isPlaying(room) || !champions) return refuse(isPlaying(room) ? 'gameOn' : 'noGame');
  return [{ type: 'cleared' }, { type: 'nightEnded', champions }];
}

export const newNight = (room: Room): RoomEvent[] => (room.champions ? [{ type: 'nightBegan', afterGap: false }] : []);
