import { lazy, type ReactNode, useEffect } from 'react';
import { useLive } from '../connection/store.ts';
import { visit } from '../connection/visit.ts';
import { loadGame } from '../games.ts';
import { Waiting } from '../ui/Waiting.tsx';
import { DeadEnd } from './DeadEnd.tsx';
import { Doorway } from './Doorway.tsx';

export const loadInside = (): Promise<typeof import('../room/Inside.tsx')> => import('../room/Inside.tsx');
const Inside = lazy(loadInside);

interface VisitProps {
  readonly by: 'room' | 'watch';
  readonly link: string;
  readonly big: boolean;
}

/** A room's address: the door, the room, or the reason that there is neither. */
export function Visit({ by, link, big }: VisitProps): ReactNode {
  const stage = useLive((live) => live.stage);
  useEffect(() => visit({ as: by === 'watch' ? 'watcher' : big ? 'screen' : 'member', link }), [by, link, big]);
  switch (stage.is) {
    case 'knocking':
      return <Waiting />;
    case 'doorstep':
      // The room and its game load while the name is being typed.
      return (
        <Doorway
          doorstep={stage.doorstep}
          onInterest={() => Promise.all([loadInside(), loadGame(stage.doorstep.game)])}
        />
      );
    case 'inside':
      return <Inside big={big} />;
    case 'shut':
      return <DeadEnd code={stage.code} watch={by === 'room' && !big ? `/r/${link}/screen` : undefined} />;
  }
}
