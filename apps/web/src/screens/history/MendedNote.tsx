import type { Mended } from '@flipnight/protocol/history/state';
import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { Note } from '../../ui/Note.tsx';
import { dateAndTime } from '../../words/formats.ts';
import { usePartyWords } from '../../words/party/words.ts';

/** Until the room finishes another game, everybody who comes in is told what became of it. */
export function MendedNote(): ReactNode {
  const mended = useRoom(({ mended, past }) => (mended && mended.at > (past.at(-1)?.at ?? 0) ? mended : null));
  return <Mending mended={mended} />;
}

export function Mending({ mended }: { readonly mended: Mended | null }): ReactNode {
  const w = usePartyWords();
  if (!mended) return null;
  const { at, backupAt, hasLostMoves } = mended;
  if (!backupAt) return hasLostMoves && <Note key={at}>{w.keeping.mended}</Note>;
  const say = hasLostMoves ? w.keeping.wentBack : w.keeping.repaired;
  return <Note key={at}>{say(dateAndTime(backupAt, w.tag))}</Note>;
}
