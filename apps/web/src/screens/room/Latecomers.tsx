import { isSeatOpen, memberOf, seating } from '@flipnight/protocol/questions';
import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { useWords } from '../../words/words.ts';
import css from './Latecomers.module.css';

/** Open seats offered at once, so that a table of bots does not bury the game under buttons. */
const OFFERS = 3;

/** For somebody in the room but not in this game. */
export function Latecomer(): ReactNode {
  const send = useSend();
  const w = useWords();
  const room = useRoom((whole) => whole);
  const me = useLive(({ you }) => memberOf(room, you));
  if (me?.role !== 'player') return null;
  const open = room.match?.players.flatMap((player, seat) => (isSeatOpen(room, seat) ? [{ player, seat }] : [])) ?? [];
  return (
    <div className={`row ${css.banner}`}>
      <p>
        {me.wantsSeat !== null ? w.room.askedHost : seating(room).includes(me) ? w.room.seatedNext : w.room.noSeatNext}
      </p>
      {me.wantsSeat !== null && (
        <button type="button" onClick={() => send({ type: 'askSeat', seat: null })}>
          {w.cancel}
        </button>
      )}
      {me.wantsSeat === null &&
        open.slice(0, OFFERS).map(({ player, seat }) => (
          <button key={seat} type="button" onClick={() => send({ type: 'askSeat', seat })}>
            {w.room.takeOver(nameOf(player, w))}
          </button>
        ))}
    </div>
  );
}

/** For the host. It floats over the top bar's place, short of the menu, so that nothing moves under a finger in mid-game. */
export function SeatRequests(): ReactNode {
  const send = useSend();
  const w = useWords();
  const asker = useRoom((room) => room.people.find(({ wantsSeat }) => wantsSeat !== null));
  const wanted = useRoom((room) => room.match?.players[asker?.wantsSeat ?? -1]);
  if (!useIsHost() || !asker || !wanted) return null;
  const answer = (agreed: boolean): unknown => send({ type: 'answerSeat', person: asker.id, agreed });
  return (
    <div className={`row ${css.banner} ${css.request}`} role="alert">
      <p className="grow">{w.room.wantsSeat(nameOf(asker, w), nameOf(wanted, w))}</p>
      <button type="button" onClick={() => answer(true)}>
        {w.room.agree}
      </button>
      <button type="button" onClick={() => answer(false)}>
        {w.room.decline}
      </button>
    </div>
  );
}
