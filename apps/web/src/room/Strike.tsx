import type { ReactNode } from 'react';
import { send } from '../connection/commands.ts';
import { useIsHost } from '../connection/store.ts';
import { IconButton } from '../ui/Icon.tsx';
import { useWords } from '../words/words.ts';

/** For the host: takes something that was typed off every screen. */
export function Strike({ text }: { readonly text: string }): ReactNode {
  const w = useWords();
  return useIsHost() && text ? (
    <IconButton
      icon="strike"
      label={w.room.strike(text)}
      onClick={() => send({ type: 'strike', text, notName: true })}
    />
  ) : null;
}
