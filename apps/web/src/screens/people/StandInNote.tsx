import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Note } from '../../ui/Note.tsx';
import { usePartyWords } from '../../words/party/words.ts';

/** Between games, for whoever finds that they have the host's buttons. */
export function StandInNote(): ReactNode {
  const w = usePartyWords();
  const away = useRoom(({ people, standsInFor }) => people.find(({ id }) => id === standsInFor));
  return away && <Note key={away.id}>{w.keeping.standingIn(nameOf(away, w))}</Note>;
}
