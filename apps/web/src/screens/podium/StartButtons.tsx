import { toReopen } from '@flipnight/protocol/match/reopening';
import { seating, seatsInNextGame } from '@flipnight/protocol/match/seating';
import { type ReactNode, Suspense, useState } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useGameView } from '../games.ts';

function StartButton({
  className,
  children,
}: {
  readonly className?: string;
  readonly children: ReactNode;
}): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const learners = useLive(({ room, you }) =>
    new Intl.ListFormat(w.tag).format(
      room?.people.filter(({ id, isLearning }) => isLearning && id !== you).map((person) => nameOf(person, w)) ?? [],
    ),
  );
  const [isAsking, setAsking] = useState(false);
  const start = (): unknown => send({ type: 'start' });
  if (isAsking && !learners) setAsking(false);
  return (
    <>
      <button type="button" className={className} onClick={learners ? () => setAsking(true) : start}>
        {children}
      </button>
      {isAsking && (
        <Dialog title={w.lobby.start} onClose={() => setAsking(false)}>
          <p>{w.start.learners(learners)}</p>
          <button type="button" onClick={start}>
            {w.start.anyway}
          </button>
          <button type="button" className="primary" onClick={() => setAsking(false)}>
            {w.room.decline}
          </button>
        </Dialog>
      )}
    </>
  );
}

function WithOffer({ children }: { readonly children: ReactNode }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const game = useRoom((room) => room.game);
  const settings = useGameView(game).settingsForFriends;
  const start = async (): Promise<unknown> =>
    (await send({ type: 'configure', game, settings })) && send({ type: 'start' });
  return (
    <>
      <button type="button" className="primary" onClick={start}>
        {w.room.playTogether}
      </button>
      <StartButton>{children}</StartButton>
    </>
  );
}

/** Starts the next game. Where it is set up for one and a friend has come, playing together is offered first. */
export function StartButtons({ children }: { readonly children: ReactNode }): ReactNode {
  const leavesFriendOut = useRoom((room) => seatsInNextGame(room) === 1 && seating(room, 2).length === 2);
  const plain = <StartButton className="primary">{children}</StartButton>;
  return leavesFriendOut ? (
    <Suspense fallback={plain}>
      <WithOffer>{children}</WithOffer>
    </Suspense>
  ) : (
    plain
  );
}

/** For the host, until the next game starts. */
export function ReopenButton(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const match = useRoom((room) => toReopen(room)?.number);
  return (
    useIsHost() &&
    match && (
      <button type="button" onClick={() => send({ type: 'reopen', match })}>
        {w.night.reopen}
      </button>
    )
  );
}
