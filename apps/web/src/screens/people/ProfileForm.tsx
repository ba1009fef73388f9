import type { ReactNode, SubmitEvent } from 'react';
import { useSend } from '../../session/commands.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { Appeal, ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';

export function ProfileForm({ onSaved }: { readonly onSaved: () => void }): ReactNode {
  const send = useSend();
  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const profile = typedProfile();
    if (profile && (await send({ type: 'profile', profile }))) onSaved();
  }
  return (
    <form className="stack" onSubmit={save}>
      <ProfileFields />
      <button type="submit" className="primary">
        {usePartyWords().room.save}
      </button>
      <Appeal send={(profile) => send({ type: 'profile', profile }).then((isTaken) => isTaken && onSaved())} />
    </form>
  );
}
