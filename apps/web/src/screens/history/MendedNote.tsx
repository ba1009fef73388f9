import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { Note } from '../../ui/Note.tsx';
import { dateAndTime } from '../../words/formats.ts';
import { usePartyWords } from '../../words/party/words.ts';

/** Until the room finishes another game, everybody who comes in is told that it may have stepped back. */
export function MendedNote(): ReactNode {
  const w = usePartyWords();
  const at = useRoom(({ mended, past }) => mended?.hasLostMoves && mended.at > (past.at(-1)?.at ?? 0) && mended.at);
  const backupAt = useRoom(({ mended }) => mended?.backupAt);
  return at ? (
    <Note key={at}>{backupAt ? w.keeping.wentBack(dateAndTime(backupAt, w.tag)) : w.keeping.mended}</Note>
  ) : null;
}
