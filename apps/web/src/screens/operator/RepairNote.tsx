import type { Repair } from '@flipnight/protocol/operator';
import type { ReactNode } from 'react';
import { dateAndTime } from '../../words/formats.ts';
import { useWords } from './words/words.ts';

export function RepairNote({ repair }: { readonly repair: Repair }): ReactNode {
  const { server: say, tag } = useWords();
  const { at, backupAt, wentBack, lost, mayLackRooms } = repair;
  const sentences = [
    say.repaired(dateAndTime(at, tag)),
    backupAt && say.fromBackup(dateAndTime(backupAt, tag)),
    mayLackRooms && say.mayLackRooms,
    wentBack && say.wentBack(wentBack),
    lost && say.lost(lost),
  ];
  return (
    <p className="panel" role="alert">
      {sentences.filter(Boolean).join(' ')}
    </p>
  );
}
