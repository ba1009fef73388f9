import type { ReactNode } from 'react';
import { IconButton } from '../ui/Icon.tsx';
import { usePartyWords } from '../words/party/words.ts';
import { useIsHost } from './client.ts';
import { useSend } from './commands.ts';

/** For the host: takes something that was typed off every screen. */
export function Strike({ text }: { readonly text: string }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  return useIsHost() && text ? (
    <IconButton icon="strike" label={w.room.strike(text)} onClick={() => send({ type: 'strike', text })} />
  ) : null;
}
