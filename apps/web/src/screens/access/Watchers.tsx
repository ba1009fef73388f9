import { LIMITS } from '@flipnight/protocol/limits';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import type { ReactNode } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { type PartyWords, usePartyWords } from '../../words/party/words.ts';

function labelOf({ people, removed, screens, keptOut }: Room, id: PersonId, w: PartyWords): string {
  const person = [...people, ...removed].find((each) => each.id === id && !keptOut.includes(id));
  return person ? nameOf(person, w) : (screens.includes(id) ? w.lobby.screen : w.lobby.watcher)(id.slice(0, 4));
}

/** Those who are in no list of players. A big screen is listed while it is away too, since it can come back. */
export function Watchers(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const { watchers, ids } = useLive((live) => live.audience);
  const device = useLive((live) => live.device);
  const room = useRoom((whole) => whole);
  const isHost = useIsHost();
  const isStranger = (id: PersonId): boolean =>
    id !== device && !room.banned.includes(id) && !room.people.some((person) => person.id === id);
  const strangers = isHost ? [...new Set([...room.screens, ...ids])].filter(isStranger) : [];
  const removed = isHost ? [...room.keptOut, ...room.banned].slice(-LIMITS.removalsListed).reverse() : [];
  return (
    <>
      {watchers + strangers.length > 0 && (
        <details>
          <summary className="soft">{w.room.watching(watchers)}</summary>
          <div className="stack">
            {strangers.map((id) => (
              <Confirm
                key={id}
                label={w.lobby.removeOne(labelOf(room, id, w))}
                warning={room.screens.includes(id) ? w.lobby.removeScreenWarning : w.lobby.removeWarning}
                onConfirm={() => send({ type: 'remove', person: id })}
              />
            ))}
          </div>
        </details>
      )}
      {removed.map((id) => (
        <button key={id} type="button" onClick={() => send({ type: 'letBack', person: id })}>
          {w.lobby.letBack(labelOf(room, id, w))}
        </button>
      ))}
    </>
  );
}
