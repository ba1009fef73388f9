import type { Doorstep } from '@flipnight/protocol/messages';
import type { ReactNode, SubmitEvent } from 'react';
import { knock } from '../connection/visit.ts';
import { useWords } from '../words/words.ts';
import { GameArt, Logo } from './Art.tsx';
import { LanguageChoice } from './LanguageChoice.tsx';
import { ProfileFields, typedProfile } from './ProfileFields.tsx';

export function Doorway({
  doorstep,
  onInterest,
}: {
  readonly doorstep: Doorstep;
  readonly onInterest: () => void;
}): ReactNode {
  const w = useWords();
  function join(event: SubmitEvent): void {
    event.preventDefault();
    const profile = typedProfile();
    if (profile) void knock(profile);
  }
  return (
    <main className="page centred">
      <h1>
        <Logo />
      </h1>
      <GameArt game={doorstep.game} />
      <div>
        <h2>{w.home.invited(doorstep.host, w.games[doorstep.game].title)}</h2>
        <p className="soft">{w.home.alreadyHere(doorstep.people)}</p>
      </div>
      <form className="stack" onSubmit={join} onFocus={onInterest}>
        <ProfileFields />
        <button type="submit" className="primary">
          {w.home.join}
        </button>
      </form>
      <LanguageChoice />
    </main>
  );
}
