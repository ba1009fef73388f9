import { LIMITS } from '@flipnight/protocol/limits';
import { ownerOf } from '@flipnight/protocol/people/identity';
import type { ReactNode } from 'react';
import { lazy } from 'react';
import { useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Confirm } from '../../ui/Confirm.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { TextForm } from '../../ui/TextForm.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { KeyLink } from '../access/Invite.tsx';
import { isLocal, useOrigin } from '../access/links.ts';

export const LazyHistory = lazy(() => import('./History.tsx'));

/** For the host, and once it is kept, its owner. */
export function KeepRoom(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const keeping = useRoom((room) => room.keeping);
  const recovery = useLive((live) => live.recovery);
  const origin = useOrigin();
  const isPassing = useLive(({ site }) => site?.isPassing);
  const say = w.keeping;
  return (
    <>
      <p>{say.help}</p>
      {(isPassing || isLocal(origin)) && (
        <p className="panel" role="note">
          {isPassing ? say.tunnelWarning : say.localWarning}
        </p>
      )}
      {keeping ? (
        <>
          <TextForm
            label={say.name}
            button={w.room.save}
            first={keeping.text}
            most={LIMITS.title}
            onSubmit={(text) => send({ type: 'nameRoom', text })}
          />
          <p className="soft">{say.recoveryHelp}</p>
          {recovery && <KeyLink seatKey={recovery} label={say.recovery} />}
          <Confirm label={say.remove} warning={say.removeWarning} onConfirm={() => send({ type: 'deleteRoom' })} />
        </>
      ) : (
        <button type="button" className="primary" onClick={() => send({ type: 'options', options: { keep: true } })}>
          {say.keep}
        </button>
      )}
    </>
  );
}

export function HistoryButton(): ReactNode {
  const w = usePartyWords();
  return (
    useRoom(({ keeping, links }) => Boolean(keeping && links)) && (
      <Sheet label={w.keeping.history}>
        <LazyHistory />
      </Sheet>
    )
  );
}

export const useMayKeep = (): boolean =>
  useLive(({ room, you }) => Boolean(room?.links) && room !== null && you === ownerOf(room));

export function useKeepTitle(): string {
  const say = usePartyWords().keeping;
  return useRoom(({ keeping }) => (keeping ? say.manage : say.title));
}

export function KeepButton(): ReactNode {
  const title = useKeepTitle();
  const mayKeep = useMayKeep();
  return (
    mayKeep && (
      <Sheet label={title}>
        <KeepRoom />
      </Sheet>
    )
  );
}
