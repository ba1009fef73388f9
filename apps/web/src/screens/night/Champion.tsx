import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import { HistoryButton, KeepButton } from '../history/KeepRoom.tsx';
import { useIsBig } from '../parts/big.ts';
import frameCss from '../parts/frame.module.css';
import finaleCss from '../podium/Finale.module.css';
import { Podium } from '../podium/Podium.tsx';
import { nightPlacings } from '../podium/placings.ts';
import { DateForm, NextDate } from './NextDate.tsx';
import { Scoreboard, ScoreTable } from './Scoreboard.tsx';
import { StoryList, StoryShow } from './StoryShow.tsx';
import { storyOf } from './story.ts';

/** The end of the night, on a phone or the big screen. */
export function Champion(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const [big, isHost] = [useIsBig(), useIsHost()];
  const placings = nightPlacings(room, w);
  const names = placings.filter(({ id }) => room.champions?.includes(id)).map(({ name }) => name);
  const heading = names.length > 2 ? w.night.manyChampions(names.length) : w.night.champions(names);
  useEffect(() => sound(SOUNDS.win), []);
  const story = storyOf(room, useAbouts(), w);
  const podium = <Podium placings={placings} heading={heading} />;
  if (big)
    return (
      <main data-beside={room.options.audience}>
        <StoryShow story={story}>
          <div className={`${finaleCss.finale} ${finaleCss.champion}`}>
            {podium}
            <div className={finaleCss.lists}>
              <section className="panel">
                <h2>{w.menu.scoreboard}</h2>
                <ScoreTable rows={12} />
              </section>
            </div>
          </div>
        </StoryShow>
      </main>
    );
  return (
    <main>
      <div className={frameCss.columns} data-part="columns">
        <div className="stack">
          {podium}
          {isHost && room.links && <DateForm />}
          <NextDate />
          {isHost && (
            <div className="pairs">
              <button type="button" onClick={() => send({ type: 'newNight' })}>
                {w.night.another}
              </button>
              <button type="button" onClick={() => send({ type: 'resumeNight' })}>
                {w.night.resume}
              </button>
            </div>
          )}
          <StoryList story={story} heading={heading} />
        </div>
        <div className="stack">
          <section className="panel">
            <h2>{w.menu.scoreboard}</h2>
            <Scoreboard />
          </section>
          <HistoryButton />
          <KeepButton />
        </div>
      </div>
    </main>
  );
}
