import { titleOf } from '@flipnight/protocol/game-list';
import { nightTable } from '@flipnight/protocol/night/scoreboard';
import type { PersonId } from '@flipnight/protocol/people/state';
import { isHereTonight } from '@flipnight/protocol/people/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useDeferredValue, useRef, useState } from 'react';
import type { Slide } from '../../games/game.ts';
import { useArrivals } from '../../session/arrivals.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { Name, nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { useHeldLine } from '../../ui/held-line.ts';
import { usePage, useTicks } from '../../ui/paging.ts';
import { Qr } from '../../ui/Qr.tsx';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useOrigin } from '../access/links.ts';
import { useAudienceLink } from '../audience/AudienceTable.tsx';
import { useGameView } from '../games.ts';
import { SpokenLine } from '../match/Commentary.tsx';
import { ScoreTable } from '../night/Scoreboard.tsx';
import { GameArt, Logo } from '../parts/Art.tsx';
import css from './ScreenLobby.module.css';

const SLIDE_MS = 5500;
const PEOPLE_A_PAGE = 36;

/** Teaches the next game in a loop. Once there are results, the scoreboard takes its turn. */
function Teaching(): ReactNode {
  // The last game's slides stay until the next has loaded, and the way in with them.
  const game = useDeferredValue(useRoom((room) => room.game));
  const hasPlayed = useRoom((room) => nightTable(room).length > 0);
  const view = useGameView(game);
  const w = view.useWords();
  const slides: readonly Slide[] = view.slides?.(w) ?? [
    { title: titleOf(game, w.tag), picture: <GameArt game={game} /> },
  ];
  const ticks = useTicks(SLIDE_MS);
  const slide = item(slides, ticks % slides.length);
  return (
    <div className={css.middle}>
      <section className={css.teaching}>
        <h2>{w.lobby.nextUp(titleOf(game, w.tag))}</h2>
        <div key={slide.title} className={css.slide}>
          <div className={css.picture}>{slide.picture}</div>
          <h3>{slide.title}</h3>
        </div>
      </section>
      {hasPlayed && (
        <section className={`panel ${css.scores}`}>
          <h2>{w.menu.scoreboard}</h2>
          <ScoreTable rows={7} />
        </section>
      )}
    </div>
  );
}

/** It shows the way in only if it was opened with the room's code. */
function WayIn(): ReactNode {
  const w = usePartyWords();
  const origin = useOrigin();
  const { links, options } = useRoom((room) => room);
  const audience = useAudienceLink();
  const way = options.audience
    ? { ...audience, label: w.audience.qr }
    : links &&
      !options.hideCode &&
      !options.locked && { code: links.code, url: `${origin}/r/${links.code}`, label: w.lobby.qr };
  return (
    <section className={css.wayIn}>
      <h2>
        <Logo />
      </h2>
      {way ? (
        <>
          {options.audience && <h3>{w.audience.playAlong}</h3>}
          <Qr text={way.url} label={way.label} />
          <p className={`display spelt ${css.code}`} data-long={options.audience}>
            {way.code}
          </p>
          <p>{w.lobby.scanOrVisit(origin.replace(/^\w+:\/\//, ''))}</p>
        </>
      ) : (
        <p>{links && options.locked ? w.lobby.isLocked : w.lobby.startingSoon}</p>
      )}
    </section>
  );
}

export function ScreenLobby(): ReactNode {
  const w = usePartyWords();
  const people = useRoom((room) => room.people).filter(isHereTonight);
  const [greeted, setGreeted] = useState<{ readonly key: number; readonly id: PersonId } | null>(null);
  const greetings = useRef(0);
  useArrivals(
    useLive(({ feed }) => feed),
    (arrived) => {
      const joined = arrived.map(({ event }) => event).findLast((event) => event.type === 'joined');
      if (!joined) return;
      setGreeted({ key: greetings.current++, id: joined.player.id });
      sound(SOUNDS.arrival);
    },
  );
  const newcomer = people.find(({ id }) => id === greeted?.id);
  const { greetings: lines } = w.show;
  const text =
    newcomer && greeted
      ? item(lines, greeted.key % lines.length).replace('{name}', () => nameOf(newcomer, w))
      : w.lobby.startingSoon;
  return (
    <main className={css.screenLobby}>
      <WayIn />
      <Teaching />
      <ul className={css.people} aria-label={w.menu.people} data-many={people.length > 8}>
        {usePage(people, PEOPLE_A_PAGE).map((person) => (
          <li key={person.id}>
            <Character of={person} mood={person === newcomer ? 'joy' : 'calm'} />
            <Name of={person} />
          </li>
        ))}
      </ul>
      <div className={css.foot}>
        <SpokenLine line={useHeldLine({ key: greeted?.key ?? -1, text, weight: 0 })} />
      </div>
    </main>
  );
}
