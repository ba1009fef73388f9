import { GAME_LIST } from '@flipnight/protocol/game-list';
import { seating } from '@flipnight/protocol/match/seating';
import { settingsFor } from '@flipnight/protocol/match/state';
import type { ReactNode } from 'react';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useGameView } from '../games.ts';
import { HouseRules } from '../night/Presets.tsx';
import { AudienceOptions } from '../night/RoomOptions.tsx';

export function GameSettings(): ReactNode {
  const send = useSend();
  const room = useRoom((whole) => whole);
  const { game } = room;
  const { Settings } = useGameView(game);
  return (
    <fieldset className="stack" disabled={!useIsHost()}>
      <Settings
        settings={settingsFor(room, game)}
        players={seating(room)}
        change={(settings) => send({ type: 'configure', game, settings })}
      />
      {GAME_LIST[game].hasHouseRules && <HouseRules />}
      {room.options.audience && <AudienceOptions />}
    </fieldset>
  );
}
