import type { RefusalCode } from '@flipnight/protocol/messages';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { tryPassword } from '../../session/password.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { notify } from '../../ui/notify.ts';
import { usePartyWords } from '../../words/party/words.ts';

function PasswordForm({ onGiven }: { readonly onGiven: () => void }): ReactNode {
  const w = usePartyWords();
  function give(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    tryPassword(String(new FormData(event.currentTarget).get('password')));
    onGiven();
  }
  return (
    <form className="stack" onSubmit={give}>
      <p>{w.refusals.needPassword}</p>
      <input type="password" name="password" aria-label={w.start.password} autoComplete="current-password" required />
      <button type="submit" className="primary">
        {w.start.goOn}
      </button>
    </form>
  );
}

type Start = () => Promise<RefusalCode | null>;

export interface Hosting {
  readonly isBusy: boolean;
  /** Starts something. If that fails it says why, or asks for the server's password and tries again. */
  begin(start: Start): void;
  /** The sheet that asks. */
  readonly asking: ReactNode;
}

export function useHosting(): Hosting {
  const w = usePartyWords();
  const [isBusy, setBusy] = useState(false);
  const [waiting, setWaiting] = useState<{ readonly start: Start } | null>(null);
  async function begin(start: Start): Promise<void> {
    setBusy(true);
    const problem = await start().finally(() => setBusy(false));
    if (problem === 'needPassword' || problem === 'wrongPassword') setWaiting({ start });
    if (problem && problem !== 'needPassword') notify(problem);
  }
  const asking = waiting && (
    <Dialog title={w.start.password} onClose={() => setWaiting(null)}>
      <PasswordForm onGiven={() => begin(waiting.start)} />
    </Dialog>
  );
  return { isBusy, begin, asking };
}
