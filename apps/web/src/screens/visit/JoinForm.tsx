import { titleOf } from '@flipnight/protocol/game-list';
import type { NameNeeded } from '@flipnight/protocol/messages';
import type { ReactNode, SubmitEvent } from 'react';
import { useClient } from '../../session/client.ts';
import { useWords } from '../../words/words.ts';
import { GameArt, Logo } from '../parts/Art.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';

export function JoinForm({
  invitation,
  onInterest,
}: {
  readonly invitation: NameNeeded;
  readonly onInterest: () => void;
}): ReactNode {
  const w = useWords();
  const client = useClient();
  function join(event: SubmitEvent): void {
    event.preventDefault();
    const profile = typedProfile();
    if (profile) client.join(profile);
  }
  return (
    <main className="page centred">
      <h1>
        <Logo />
      </h1>
      <GameArt game={invitation.game} />
      <div>
        <h2>{w.home.invited(invitation.host, titleOf(invitation.game))}</h2>
        <p className="soft">{w.home.alreadyHere(invitation.people)}</p>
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
