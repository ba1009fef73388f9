import { nightTable, tonightsGames } from '@flipnight/protocol/night/scoreboard';
import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { HistoryButton } from '../history/KeepRoom.tsx';
import { NextDate } from '../night/NextDate.tsx';
import { Scoreboard } from '../night/Scoreboard.tsx';

/** What a lobby shows once the room has a past, or a date to come. */
export function Tonight(): ReactNode {
  const w = usePartyWords();
  const hasPlayed = useRoom((room) => tonightsGames(room).length > 0 || nightTable(room).length > 0);
  return (
    <>
      <NextDate />
      {hasPlayed && (
        <section className="panel">
          <h2>{w.menu.scoreboard}</h2>
          <Scoreboard />
        </section>
      )}
      <HistoryButton />
    </>
  );
}
