import type { ReactNode, SubmitEvent } from 'react';
import { Sheet } from '../../ui/Sheet.tsx';
import { ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';
import { useRunWords } from '../run/words/words.ts';
import type { ChallengeProps } from './following.ts';

export function Rename({ challenge }: ChallengeProps): ReactNode {
  const w = useRunWords();
  async function save(event: SubmitEvent, close: () => void): Promise<void> {
    event.preventDefault();
    const profile = typedProfile();
    if (profile && (await challenge.order({ type: 'rename', profile }))) close();
  }
  return (
    <Sheet label={w.menu.profile}>
      {(close) => (
        <form className="stack" onSubmit={(event) => save(event, close)}>
          <ProfileFields />
          <button type="submit" className="primary">
            {w.room.save}
          </button>
        </form>
      )}
    </Sheet>
  );
}
