import type { Link } from '@flipnight/protocol/code';
import { lazy, type ReactNode, useEffect } from 'react';
import { seatKeyFor } from '../connection/seats.ts';
import { useLive } from '../connection/store.ts';
import { type Destination, visit } from '../connection/visit.ts';
import { loadGame } from '../games.ts';
import { pathOf, roomPath } from '../routes.ts';
import { Waiting } from '../ui/Waiting.tsx';
import { DeadEnd } from './DeadEnd.tsx';
import { Doorway } from './Doorway.tsx';
import { OtherSeats } from './OtherSeats.tsx';

export const loadInside = (): Promise<typeof import('../room/Inside.tsx')> => import('../room/Inside.tsx');
const Inside = lazy(loadInside);

type RoomLink = Exclude<Link, { is: 'replay' }>;

function destinationOf(link: RoomLink): Destination {
  if (link.is === 'watch') return { as: 'watcher', link: link.id, key: null };
  // A seat's key rides in the fragment, which browsers never send to a server.
  if (link.key) history.replaceState(history.state, '', roomPath(link.code, false, link.big));
  return { as: link.big ? 'screen' : 'member', link: link.code, key: link.key ?? seatKeyFor(link.code) };
}

/** A room's address: the door, the room, or the reason that there is neither. */
export function Visit({ link }: { readonly link: RoomLink }): ReactNode {
  const stage = useLive((live) => live.stage);
  const { big } = link;
  useEffect(() => visit(destinationOf(link)), [link]);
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
      return link.is === 'room' && !big ? (
        <DeadEnd code={stage.code} watch={pathOf({ ...link, key: null, big: true })}>
          <OtherSeats code={link.code} />
        </DeadEnd>
      ) : (
        <DeadEnd code={stage.code} />
      );
  }
}
