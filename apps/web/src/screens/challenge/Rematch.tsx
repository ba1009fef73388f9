import type { ReactNode } from 'react';
import { navigate } from '../../device/address.ts';
import { makeChallenge } from '../../session/challenges.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useHosting } from '../parts/hosting.tsx';
import { usableProfile } from '../parts/ProfileFields.tsx';
import { useRunWords } from '../run/words/words.ts';
import css from './challenge.module.css';
import type { ChallengeProps } from './following.ts';

export function Rematch({ view: { game, link, day, inside } }: ChallengeProps): ReactNode {
  const say = useRunWords().challenge;
  const { isBusy, begin, asking } = useHosting();
  const agreed = inside?.rematch;
  const make = (): void => begin(() => makeChallenge({ game, profile: usableProfile(), rematchOf: { link, day } }));
  return (
    <>
      <button
        type="button"
        className={agreed ? css.called : undefined}
        disabled={isBusy}
        onClick={agreed ? () => navigate(`/c/${agreed}`) : make}
      >
        <Icon name="again" />
        {agreed ? say.joinRematch : say.rematch}
      </button>
      {asking}
    </>
  );
}
