import type { ReactNode } from 'react';
import { useIsHost, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useWords } from './words/words.ts';

/** For the host, where a wait has no clock to end it. A ready check has a button of its own. */
export function GoOn(): ReactNode {
  const send = useSend();
  const w = useWords();
  const match = useRoom((room) => (room.match?.ready ? undefined : room.match?.number));
  return (
    useIsHost() &&
    match !== undefined && (
      <button
        type="button"
        style={{ flex: 'none', minHeight: 'calc(2.25 * var(--unit))' }}
        onClick={() => send({ type: 'goOn', match })}
      >
        {w.night.goOn}
      </button>
    )
  );
}
