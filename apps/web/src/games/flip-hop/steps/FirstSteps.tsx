import { dealPicture, LEVELS } from '@flipnight/rules/flip-hop/levels';
import { item, range } from '@flipnight/rules/lists';
import { SEED_RANGE, seeded } from '@flipnight/rules/random';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { closeOnBack } from '../../../device/address.ts';
import { remembered } from '../../../device/remembered.ts';
import { Character } from '../../../ui/Character.tsx';
import { focus } from '../../../ui/focus.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { reveal } from '../../../ui/motion.ts';
import { SOUNDS, sound } from '../../../ui/sound.ts';
import type { PageProps } from '../../game.ts';
import { useWords } from '../words/words.ts';
import { Copying } from './Copying.tsx';
import css from './FirstSteps.module.css';

/** How many levels have been finished. */
const { use: useSteps, remember } = remembered({ firstSteps: 0 });

/** Those in which a gesture is new. */
const LED_LEVELS = 7;

/** Each level has a friend to collect. */
const friendOf = (level: number): { colour: number; picture: number } => ({
  colour: (level * 5 + 4) % 12,
  picture: level,
});

const picturesIn = (level: number): number =>
  item(LEVELS, level).rows === 1 ? 3 : item(LEVELS, level).columns < 3 ? 2 : 1;

function Path({ onChoose }: { readonly onChoose: (level: number) => void }): ReactNode {
  const say = useWords().hop.steps;
  const done = useSteps(({ firstSteps }) => firstSteps);
  return (
    <ol className={css.path} aria-label={say.path}>
      {range(LEVELS.length).map((level) => (
        <li key={level}>
          <button
            ref={level === done ? reveal : undefined}
            type="button"
            className={level === done ? 'primary' : undefined}
            aria-label={(level < done ? say.done : say.level)(level + 1)}
            data-won={level < done}
            disabled={level > done}
            onClick={() => onChoose(level)}
          >
            {level === done ? <Icon name="play" /> : <Character of={friendOf(level)} mood="joy" />}
          </button>
        </li>
      ))}
    </ol>
  );
}

function Playing({ level, onNext }: { readonly level: number; readonly onNext: () => void }): ReactNode {
  const {
    about,
    hop: { steps: say },
  } = useWords();
  const [seed] = useState(() => Math.floor(Math.random() * SEED_RANGE));
  const [made, setMade] = useState(0);
  const picture = useMemo(() => dealPicture(item(LEVELS, level), seeded(seed, made)), [level, seed, made]);
  const all = picturesIn(level);

  function finishOne(): void {
    setMade(made + 1);
    if (made + 1 < all) return;
    sound(SOUNDS.win);
    remember({ firstSteps: Math.max(useSteps.getState().firstSteps, level + 1) });
  }
  if (made === all)
    return (
      <div className={css.prize}>
        <span role="img" aria-label={say.done(level + 1)}>
          <Character of={friendOf(level)} mood="joy" />
        </span>
        <button
          type="button"
          className="primary"
          aria-label={level + 1 < LEVELS.length ? say.next : about.solo}
          ref={focus}
          onClick={onNext}
        >
          <Icon name="play" />
        </button>
      </div>
    );
  return (
    <>
      <div className={`row middle ${css.goal}`} role="img" aria-label={say.pictures(made, all)}>
        {range(all).map((index) => (
          <i key={index} className="art" data-made={index < made} />
        ))}
        <Character of={friendOf(level)} />
      </div>
      <Copying
        key={made}
        level={item(LEVELS, level)}
        picture={picture}
        isLed={made === 0 && level < LED_LEVELS}
        onMade={finishOne}
      />
    </>
  );
}

/** A path of short levels for a child who cannot read. Its words are only for a screen reader. */
export function FirstSteps({ Frame, play }: PageProps): ReactNode {
  const say = useWords().hop.steps;
  const [level, setLevel] = useState<number | null>(() => (useSteps.getState().firstSteps === 0 ? 0 : null));
  const isPlaying = level !== null;
  useEffect(() => (isPlaying ? closeOnBack(() => setLevel(null)) : undefined), [isPlaying]);
  const toPath = isPlaying && (
    <button type="button" className={`quiet ${css.toPath}`} aria-label={say.path} onClick={() => setLevel(null)}>
      <Character of={friendOf(0)} mood="joy" />
    </button>
  );
  return (
    <Frame title={say.title} beside={toPath}>
      {level === null ? (
        <Path onChoose={setLevel} />
      ) : (
        <Playing
          key={level}
          level={level}
          onNext={() => (level + 1 < LEVELS.length ? setLevel(level + 1) : play({ mode: 'solo' }))}
        />
      )}
    </Frame>
  );
}
