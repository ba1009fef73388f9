import { settingsFor } from '@flipnight/protocol/match/state';
import { type ReactNode, use } from 'react';
import { noteSeen } from '../../device/memory.ts';
import { ClientContext } from '../../session/client.ts';
import { useLearning } from '../../session/learning.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { rememberOfTiles } from './Preferences.tsx';
import { TryIt } from './TryIt.tsx';
import { useWords } from './words/words.ts';

function Practice({ onDone }: { readonly onDone: () => void }): ReactNode {
  useLearning();
  // The rules page has no room, and teaches the printed game.
  const room = use(ClientContext)?.store.getState().room;
  const settings = room ? settingsFor(room, 'flip-hop') : {};
  return (
    <div style={{ flex: 'none', height: 'min(35rem, 88dvh - 5rem)' }}>
      <TryIt settings={settings} onDone={onDone} />
    </div>
  );
}

/** Offers the try-it in the lobby, because a quick first flip leaves a newcomer only the countdown for it. */
export function WarmUp({ className }: { readonly className?: string }): ReactNode {
  const w = useWords();
  function done(): void {
    rememberOfTiles({ triedTiles: true });
    noteSeen('flip-hop');
  }
  return (
    <Sheet label={w.hop.warmUp} title={w.hop.spareTiles} className={className}>
      <Practice onDone={done} />
    </Sheet>
  );
}
