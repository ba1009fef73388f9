import type { RoomClient } from '@flipnight/client/room-client';
import type { RoomAddress } from '@flipnight/protocol/access/addresses';
import { lazy, type ReactNode, Suspense } from 'react';
import { pathOf } from '../../device/address.ts';
import { ClientContext, useLive } from '../../session/client.ts';
import { LastingNotice } from '../../ui/Notices.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import { inLanguage } from '../../words/words.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import { OtherSeats } from '../parts/OtherSeats.tsx';

export const loadInside = (): Promise<typeof import('./Inside.tsx')> => inLanguage(import('./Inside.tsx'));
const Inside = lazy(loadInside);
const LockedOut = lazy(() => import('../access/LockedOut.tsx'));

interface StageProps {
  readonly link?: RoomAddress;
  /** The name form is up, and is the caller's. */
  readonly isAskingName?: boolean;
  /** What is shown inside, if that is no party. */
  readonly children?: ReactNode;
}

function Stage({ link, isAskingName, children }: StageProps): ReactNode {
  const stage = useLive((live) => live.stage);
  const isOffline = useLive(({ online, trouble }) => !online && trouble !== 'serverFull');

  switch (stage.is) {
    case 'entering':
      if (isAskingName) return null;
      return isOffline ? <DeadEnd code="joinOffline" /> : <Waiting />;
    case 'needsName':
      return null;
    case 'inside':
      return children ?? <Inside big={link?.big ?? false} />;
    case 'shut':
      if (stage.code === 'noRoom' && stage.wasInside) return <DeadEnd code="deleted" />;
      return link?.is === 'room' && !link.big ? (
        <DeadEnd code={stage.code} watch={pathOf({ ...link, key: null, big: true })}>
          {stage.code === 'locked' && <LockedOut claim={stage.claim} />}
          <OtherSeats code={link.code} />
        </DeadEnd>
      ) : (
        <DeadEnd code={stage.code} />
      );
  }
}

function Following(props: StageProps): ReactNode {
  const problem = useLive(({ online, trouble, stage }) =>
    online || (stage.is === 'entering' && !props.isAskingName) || trouble === 'serverFull' ? trouble : 'reconnecting',
  );
  return (
    <>
      <Suspense fallback={<Waiting />}>
        <Stage {...props} />
      </Suspense>
      <LastingNotice code={problem} />
    </>
  );
}

/** Whatever a client has come to. */
export default function Visiting({ client, ...props }: StageProps & { readonly client: RoomClient }): ReactNode {
  return (
    <ClientContext value={client}>
      <Following {...props} />
    </ClientContext>
  );
}
