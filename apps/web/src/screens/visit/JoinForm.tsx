import { titleOf } from '@flipnight/protocol/game-list';
import type { NameNeeded } from '@flipnight/protocol/messages';
import type { ReactNode, SubmitEvent } from 'react';
import { useClient } from '../../session/client.ts';
import { useArrowFocus } from '../../ui/arrows.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Link } from '../../ui/Link.tsx';
import { useWords } from '../../words/words.ts';
import { GameArt, Logo } from '../parts/Art.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';

export function JoinForm({
  invitation,
  screen,
  onInterest,
}: {
  /** The address of the room's big screen. */
  readonly screen: string | null;
  readonly invitation: NameNeeded;
  readonly onInterest: () => void;
}): ReactNode {
  const w = useWords();
  const client = useClient();
  useArrowFocus();
  function join(event: SubmitEvent): void {
    event.preventDefault();
    const profile = typedProfile();
    if (profile) client.join(profile);
  }
  // All in the display face, so that the text face is no part of an invite's first load.
  return (
    <main className="page centred display">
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
      {screen && (
        <Link to={screen} className="button">
          <Icon name="screen" />
          {w.home.useAsScreen}
        </Link>
      )}
      <LanguageChoice />
    </main>
  );
}
