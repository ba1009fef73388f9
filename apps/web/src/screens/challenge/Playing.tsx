import type { PersonId } from '@flipnight/protocol/people/state';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useStore } from 'zustand';
import { playedBy, useRivals } from '../../session/ghosts.ts';
import { serverClient, visitServer } from '../../session/server.ts';
import { Running } from '../run/Running.tsx';
import Visiting from '../visit/Visiting.tsx';

interface PlayingProps {
  readonly run: string;
  readonly you: PersonId;
  /** It has finished, or is no longer there to be played. */
  onOver(): unknown;
}

/** My run, on the server. */
export default function Playing({ run, you, onOver }: PlayingProps): ReactNode {
  const rival = useRivals();
  const [client] = useState(() => serverClient(undefined, playedBy(rival(you))));
  useEffect(() => visitServer(client, { as: 'member', link: run }).leave, [client, run]);
  const isOver = useStore(
    client.store,
    ({ room, stage }) => Boolean(room?.match?.result) || (stage.is === 'shut' && stage.code === 'noRoom'),
  );
  const end = useEffectEvent(onOver);
  useEffect(() => void (isOver && end()), [isOver]);
  return (
    <Visiting client={client}>
      <Running ending={<div aria-busy="true" />} />
    </Visiting>
  );
}
