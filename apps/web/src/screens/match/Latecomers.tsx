import { isSeatOpen, seating } from '@flipnight/protocol/match/seating';
import { seatOf } from '@flipnight/protocol/match/state';
import { isAway, memberOf } from '@flipnight/protocol/people/state';
import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import css from './Latecomers.module.css';

/** Open seats offered at once, so that a table of bots does not bury the game under buttons. */
const OFFERS = 3;

/** For somebody in the room but not in this game. */
export function Latecomer(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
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

/** For the host, in a game that can take more players as it goes. */
export function AddPlayers(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const waiting = room.people.filter(
    (person) => person.role === 'player' && !person.bot && !isAway(person) && seatOf(room, person.id) === null,
  );
  return (
    useIsHost() &&
    waiting.length > 0 && (
      <div className={`row ${css.banner}`}>
        {waiting.slice(0, OFFERS).map((person) => (
          <button key={person.id} type="button" onClick={() => send({ type: 'addSeat', person: person.id })}>
            {w.guests.dealIn(nameOf(person, w))}
          </button>
        ))}
      </div>
    )
  );
}
