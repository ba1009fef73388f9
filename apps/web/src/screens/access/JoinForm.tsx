import type { WishedProfile } from '@flipnight/protocol/commands';
import type { Invitation } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { ReactNode, SubmitEvent } from 'react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useMemory } from '../../device/memory.ts';
import { Avatar, isolated, nameOf } from '../../ui/Avatar.tsx';
import { useArrowFocus } from '../../ui/arrows.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { dateAndTime } from '../../words/formats.ts';
import { useWords } from '../../words/words.ts';
import { GameArt, Logo } from '../parts/Art.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { LargeText } from '../parts/LargeText.tsx';
import { Appeal, ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';
import css from './JoinForm.module.css';

interface Asking {
  readonly invitation: Invitation;
  readonly onClaim: (person: PersonId | null) => void;
}

/** For somebody whose browser has lost its secret. */
function BeenHere({ invitation: { absent = [], claim, host, owner }, onClaim }: Asking): ReactNode {
  const w = useWords();
  if (claim && !claim.isRefused)
    return (
      <div className="panel">
        <p role="status">{w.home.claimWaits(host)}</p>
        <button type="button" onClick={() => onClaim(null)}>
          {w.cancel}
        </button>
      </div>
    );

  return (
    <>
      {claim && <p role="status">{w.home.claimRefused}</p>}
      {absent.length > 0 && (
        <fieldset className="row wrap middle">
          <legend className={`soft ${css.legend}`}>{w.home.beenHere}</legend>
          {absent.map((player) => (
            <button key={player.id} type="button" onClick={() => onClaim(player.id)}>
              <Avatar of={player} />
              <span className="clip">{w.home.iAm(nameOf(player, w))}</span>
            </button>
          ))}
        </fieldset>
      )}
      {owner && <p className="soft">{w.home.ownerHint(isolated(owner))}</p>}
    </>
  );
}

export function JoinForm({
  invitation,
  screen,
  onInterest,
  onJoin,
  onClaim,
}: Asking & {
  /** The address of the room's big screen. */
  readonly screen: string | null;
  readonly onInterest: () => void;
  readonly onJoin: (profile: WishedProfile) => void;
}): ReactNode {
  const w = useWords();
  useArrowFocus();
  // With a name already in the box there is no typing to wait through.
  const [hasName] = useState(() => useMemory.getState().profile.name !== '');
  const prepare = useEffectEvent(onInterest);
  useEffect(() => void (hasName && prepare()), [hasName]);
  function join(event: SubmitEvent): void {
    event.preventDefault();
    const profile = typedProfile();
    if (profile) onJoin(profile);
  }
  // All in the display face, so that the text face is no part of an invite's first load.
  return (
    <main className="page centred display">
      <h1>
        <Logo />
      </h1>
      <div className={css.art}>
        <GameArt game={invitation.game} />
      </div>
      <div>
        <h2>
          {invitation.title ??
            w.home.invited(isolated(invitation.host), invitation.gameTitles[w.tag] ?? invitation.gameTitles.en)}
        </h2>
        <p className="soft">{w.home.alreadyHere(invitation.people)}</p>
        {invitation.nextDate && invitation.nextDate > Date.now() && (
          <p>{w.home.nextNight(dateAndTime(invitation.nextDate, w.tag))}</p>
        )}
      </div>
      <form className="stack" onSubmit={join} onFocus={onInterest}>
        <ProfileFields />
        <button type="submit" className="primary">
          {w.home.join}
        </button>
        <Appeal send={onJoin} />
      </form>
      <BeenHere invitation={invitation} onClaim={onClaim} />
      {screen && (
        <PageLink to={screen} className="button">
          <Icon name="screen" />
          {w.home.useAsScreen}
        </PageLink>
      )}
      <LanguageChoice />
      <LargeText />
    </main>
  );
}
