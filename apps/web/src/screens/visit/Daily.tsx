import type { RoomClient } from '@flipnight/client/room-client';
import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_IDS } from '@flipnight/protocol/game-list';
import type { Profile } from '@flipnight/protocol/people/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { dailyRoom, localDate, rememberOfDaily, useDailyMemory } from '../../device/daily.ts';
import { forgetLocalRoom, localClient } from '../../session/local.ts';
import { useWords } from '../../words/words.ts';
import { useGames } from '../games.ts';
import { InPage } from './LocalVisit.tsx';
import { anyProfile } from './starting.ts';

/** Opens the room of the device's own date, which is made at the day's first visit. */
async function openDay(game: GameId, settings: object, date: string, profile: Profile): Promise<RoomClient> {
  const { days } = useDailyMemory.getState();
  const client = await localClient(dailyRoom(date), { game, settings, profile, start: true });
  if (!(date in days)) {
    rememberOfDaily({ days: { ...days, [date]: null } });
    // The day before may still be open in another tab, at midnight.
    for (const old of Object.keys(days).sort().slice(-3, -1)) forgetLocalRoom(dailyRoom(old));
  }
  return client;
}

export default function Daily(): ReactNode {
  const w = useWords();
  const { boxes } = useGames();
  const [opening] = useState(() => {
    const date = localDate(new Date());
    const game = item(
      GAME_IDS.filter((id) => boxes[id].daily),
      0,
    );
    return openDay(game, boxes[game].daily?.(date) ?? {}, date, anyProfile(w));
  });
  return <InPage opening={opening} />;
}
