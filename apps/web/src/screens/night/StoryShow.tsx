import { item, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { Name, nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { vars } from '../../ui/motion.ts';
import { useTicks } from '../../ui/paging.ts';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { sharePicture, today } from '../podium/picture.ts';
import css from './Story.module.css';
import type { Beat, Story } from './story.ts';

/** The champion, five beats and four pages of people come to under a minute. */
const SCENE_MS = 5500;
const MOST_PAGES = 4;
const LEAST_A_PAGE = 6;

function BeatOf({ title, text, cast }: Beat): ReactNode {
  return (
    <>
      <div className={css.cast}>
        {cast.map(({ player, mood }) => (
          <Character key={player.id} of={player} mood={mood} />
        ))}
      </div>
      <div>
        <h3>{title}</h3>
        <p className="display">{text}</p>
      </div>
    </>
  );
}

function Lines({ lines }: Pick<Story, 'lines'>): ReactNode {
  return (
    <ul className={css.lines} data-many={lines.length > 9}>
      {lines.map(({ player, text }, index) => (
        <li key={player.id} style={vars({ index })}>
          <Character of={player} mood="joy" />
          <div>
            <Name of={player} />
            <p>{text}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}

/** On the big screen: the champion, and then the story a scene at a time, over and over. */
export function StoryShow({
  story: { beats, lines },
  children,
}: {
  readonly story: Story;
  readonly children: ReactNode;
}): ReactNode {
  const w = usePartyWords();
  const size = Math.max(LEAST_A_PAGE, Math.ceil(lines.length / MOST_PAGES));
  const scenes = [
    children,
    ...beats.map((beat) => (
      <section key={beat.title} className={css.beat}>
        <BeatOf {...beat} />
      </section>
    )),
    ...range(Math.ceil(lines.length / size)).map((page) => (
      <section key={page} className={css.bows}>
        <h3>{w.story.everybody}</h3>
        <Lines lines={lines.slice(page * size, (page + 1) * size)} />
      </section>
    )),
  ];
  const scene = useTicks(SCENE_MS) % scenes.length;
  useEffect(() => void (scene > 0 && sound(SOUNDS.arrival)), [scene]);
  return scene === 0 ? (
    children
  ) : (
    <section className={css.show} aria-label={w.story.title}>
      <h2>{w.story.title}</h2>
      {scenes[scene]}
    </section>
  );
}

/** On a phone: all of it at once. */
export function StoryList({
  story: { beats, lines },
  heading,
}: {
  readonly story: Story;
  readonly heading: string;
}): ReactNode {
  const w = usePartyWords();
  const rows = [
    ...beats.map(({ title, text, cast }) => ({ player: item(cast, 0).player, name: title, note: text })),
    ...lines.map(({ player, text }) => ({ player, name: nameOf(player, w), note: text })),
  ];
  return (
    <section className="panel">
      <h2>{w.story.title}</h2>
      {beats.map((beat) => (
        <div key={beat.title} className={`row ${css.told}`}>
          <BeatOf {...beat} />
        </div>
      ))}
      <Lines lines={lines} />
      <button type="button" onClick={() => sharePicture(heading, `${w.story.title} · ${today(w.tag)}`, rows)}>
        <Icon name="picture" />
        {w.story.picture}
      </button>
    </section>
  );
}
