import type { GameResult } from '@flipnight/protocol/night/state';
import { isMergedAway } from '@flipnight/protocol/people/identity';
import type { PersonId, Player } from '@flipnight/protocol/people/state';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Field.tsx';
import { reveal } from '../../ui/motion.ts';
import { usePartyWords } from '../../words/party/words.ts';

/** For the owner: two entries that are one person, and the way back. `results` are as they were stored. */
export function MergeForm({
  players,
  results,
}: {
  readonly players: readonly Player[];
  readonly results: readonly GameResult[];
}): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const [[from, into], choose] = useState<readonly [PersonId, PersonId]>(['', '']);
  const others = room.people.filter(({ id }) => !isMergedAway(room, id) && players.every((player) => player.id !== id));
  const everybody = [...players, ...others];
  const called = (id: PersonId, among: readonly Player[]): string => {
    const player = among.findLast((each) => each.id === id);
    return player ? nameOf(player, w) : w.keeping.choose;
  };
  const field = (label: string, value: PersonId, onChange: (id: PersonId) => void): ReactNode => (
    <Choice
      label={label}
      value={value}
      options={['', ...everybody.map(({ id }) => id)]}
      name={(id) => called(id, everybody)}
      onChange={onChange}
    />
  );
  const merge = (): unknown => send({ type: 'merge', from, into }).then((isDone) => isDone && choose(['', '']));
  const entries = [...results.flatMap(({ lines }) => lines), ...room.people];
  return (
    <details>
      <summary className="display">{w.keeping.merge}</summary>
      <div className="stack">
        {field(w.keeping.mergeFrom, from, (id) => choose([id, into]))}
        {field(w.keeping.mergeInto, into, (id) => choose([from, id]))}
        {from && into && from !== into && (
          <div ref={reveal} className="stack">
            <p role="status">{w.keeping.mergeWarning(called(from, everybody), called(into, everybody))}</p>
            <button type="button" className="primary" onClick={merge}>
              {w.keeping.mergeButton}
            </button>
          </div>
        )}
        {room.merges.toReversed().map((made) => (
          <button key={made.from + made.into} type="button" onClick={() => send({ type: 'unmerge', from: made.from })}>
            {w.keeping.unmerge(made.was ? nameOf(made.was, w) : called(made.from, entries), called(made.into, entries))}
          </button>
        ))}
      </div>
    </details>
  );
}
