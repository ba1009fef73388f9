import type { ReactNode } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { hostAmong } from '../../device/network.ts';
import { Choice } from '../../ui/Field.tsx';
import { usePartyWords } from '../../words/party/words.ts';

/** Which of this computer's addresses goes into invites, where it has several. */
export function NetworkChoice({ hosts }: { readonly hosts: readonly string[] }): ReactNode {
  const w = usePartyWords();
  const chosen = useMemory(({ networkHost }) => networkHost);
  return (
    hosts.length > 1 && (
      <Choice
        {...w.start.network}
        value={hostAmong(hosts, chosen) ?? ''}
        options={hosts}
        name={String}
        onChange={(networkHost) => remember({ networkHost })}
      />
    )
  );
}
