import type { WishedProfile } from '@flipnight/protocol/commands';
import { COLOURS, LIMITS, PICTURES } from '@flipnight/protocol/limits';
import type { Profile } from '@flipnight/protocol/people/state';
import { isTooLong, parseText } from '@flipnight/protocol/text';
import { range } from '@flipnight/rules/lists';
import { lazy, type ReactNode, Suspense, useEffect, useState } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { Avatar } from '../../ui/Avatar.tsx';
import { notify, useNotice } from '../../ui/notify.ts';
import { useWords } from '../../words/words.ts';
import css from './ProfileFields.module.css';

const LazyCharacter = lazy(async () => ({ default: (await import('../../ui/Character.tsx')).Character }));

const NAME_FIELD = 'your-name';

/** The profile as typed, if it has a usable name. */
export function usableProfile(): WishedProfile | undefined {
  const { profile, anyPicture } = useMemory.getState();
  const name = parseText(profile.name, LIMITS.name);
  return name && !isTooLong(profile.name, LIMITS.name) ? { ...profile, name, anyPicture } : undefined;
}

/** The same. If it has none, says so and puts the cursor there. */
export function typedProfile(): WishedProfile | undefined {
  const profile = usableProfile();
  if (profile) return profile;
  notify(isTooLong(useMemory.getState().profile.name, LIMITS.name) ? 'nameTooLong' : 'badName');
  document.getElementById(NAME_FIELD)?.focus();
}

export function ProfileFields(): ReactNode {
  const w = useWords();
  const profile = useMemory((memory) => memory.profile);
  const [isOpen, setOpen] = useState(false);
  const change = (changes: Partial<Profile>): void =>
    remember({ profile: { ...profile, ...changes }, ...('picture' in changes && { anyPicture: false }) });
  const swatches = (part: 'colour' | 'picture', count: number, names: readonly string[]): ReactNode => (
    <fieldset className={css.swatches} aria-label={w.home[part]}>
      {range(count).map((index) => (
        <button
          key={index}
          type="button"
          className="quiet"
          aria-label={names[index]}
          aria-pressed={profile[part] === index}
          onClick={() => change({ [part]: index })}
        >
          <Suspense>
            <LazyCharacter of={{ ...profile, [part]: index }} />
          </Suspense>
        </button>
      ))}
    </fieldset>
  );
  return (
    <div className={css.profile}>
      <label htmlFor={NAME_FIELD} className="display">
        {w.home.yourName}
      </label>
      <div className="row">
        <button
          type="button"
          className={`quiet ${css.portrait}`}
          aria-label={w.home.changeLook}
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
        >
          <Avatar of={profile} />
        </button>
        <input
          id={NAME_FIELD}
          className="grow"
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="go"
          value={profile.name}
          onChange={({ target }) => change({ name: target.value })}
        />
      </div>
      {isOpen && swatches('colour', COLOURS, w.colours)}
      {isOpen && swatches('picture', PICTURES, w.pictures)}
    </div>
  );
}

/** Once the word filter has refused the name in the box, the way to stand by it. */
export function Appeal({ send }: { readonly send: (profile: WishedProfile) => unknown }): ReactNode {
  const w = useWords();
  const name = useMemory(({ profile }) => profile.name);
  const [refused, setRefused] = useState<string | null>(null);
  useEffect(
    () => useNotice.subscribe(({ code }) => code === 'rude' && setRefused(useMemory.getState().profile.name)),
    [],
  );
  function appeal(): void {
    const profile = typedProfile();
    if (profile) send({ ...profile, appeal: true });
  }
  return (
    name === refused && (
      <button type="button" onClick={appeal}>
        {w.home.appeal}
      </button>
    )
  );
}
