import { isAway, isPlaying, isPresent, seating, seatsInNextGame } from '@flipnight/protocol/questions';
import type { Person } from '@flipnight/protocol/room';
import { type ReactNode, useState } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Choice, Switch } from '../../ui/Field.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { useWords } from '../../words/words.ts';
import { useAbout } from '../games.ts';
import css from './People.module.css';
import { Watchers } from './Watchers.tsx';

function HostActions({ person }: { readonly person: Person }): ReactNode {
  const send = useSend();
  const w = useWords();
  const room = useRoom((whole) => whole);
  const { id, bot, name } = person;
  const { bots } = useAbout(room.game);
  const peers = room.people.filter(({ role }) => role === person.role);
  const move = (by: number, label: string): ReactNode => {
    const neighbour = peers[peers.indexOf(person) + by];
    const place = neighbour ? room.people.indexOf(neighbour) : 0;
    return (
      <button type="button" disabled={!neighbour} onClick={() => send({ type: 'reseat', person: id, place })}>
        {label}
      </button>
    );
  };
  const remove = (): unknown => send({ type: 'remove', person: id });
  return (
    <>
      {bot && (
        <Choice
          label={w.lobby.level}
          value={bot}
          options={[1, 2, 3] as const}
          name={(level) => bots[level - 1] ?? ''}
          onChange={(level) => send({ type: 'botLevel', person: id, level })}
        />
      )}
      <div className="pairs">
        {move(-1, w.lobby.moveUp)}
        {move(1, w.lobby.moveDown)}
        {id !== room.host && !bot && (
          <>
            <button type="button" disabled={isAway(person)} onClick={() => send({ type: 'handOver', person: id })}>
              {w.lobby.makeHost}
            </button>
            <button type="button" disabled={!name} onClick={() => send({ type: 'strikeName', person: id })}>
              {w.lobby.strikeName}
            </button>
          </>
        )}
      </div>
      {bot && (
        <button type="button" onClick={remove}>
          {w.lobby.remove}
        </button>
      )}
      {!bot && id !== room.host && (
        <Confirm label={w.lobby.remove} warning={w.lobby.removeWarning} onConfirm={remove} />
      )}
    </>
  );
}

interface EntryProps {
  readonly person: Person;
  readonly isOpen: boolean;
  readonly onToggle: () => void;
}

function Entry({ person, isOpen, onToggle }: EntryProps): ReactNode {
  const send = useSend();
  const w = useWords();
  const isHost = useIsHost();
  const isMe = useLive(({ you }) => you === person.id);
  const hosts = useRoom((room) => room.host === person.id);
  const { bots } = useAbout(useRoom((room) => room.game));
  const tags = [
    hosts && w.lobby.host,
    isMe && w.you,
    person.bot && w.lobby.bot(bots[person.bot - 1] ?? ''),
    isAway(person) && w.away,
  ];
  return (
    <li>
      <div className="row">
        <span className="grow row">
          <Who of={person} />
        </span>
        {tags.map(
          (tag) =>
            tag && (
              <span key={tag} className="tag">
                {tag}
              </span>
            ),
        )}
        {(isHost || isMe) && (
          <IconButton icon="more" label={w.lobby.manage(nameOf(person, w))} pressed={isOpen} onClick={onToggle} />
        )}
      </div>
      {isOpen && (
        <div className={`stack ${css.personActions}`}>
          {!person.bot && (
            <Switch
              label={w.lobby.plays}
              value={person.role === 'player'}
              onChange={(plays) => send({ type: 'role', person: person.id, role: plays ? 'player' : 'spectator' })}
            />
          )}
          {isHost && <HostActions person={person} />}
        </div>
      )}
    </li>
  );
}

export function People(): ReactNode {
  const send = useSend();
  const w = useWords();
  const room = useRoom((whole) => whole);
  const isHost = useIsHost();
  const [open, setOpen] = useState<string | null>(null);
  const seats = seatsInNextGame(room);
  const seated = seating(room);
  const others = room.people.filter((person) => isPresent(person) && !seated.includes(person));
  const list = (label: string, people: readonly Person[]): ReactNode => (
    <ul className={css.people} aria-label={label}>
      {people.map((person) => (
        <Entry
          key={person.id}
          person={person}
          isOpen={open === person.id}
          onToggle={() => setOpen(open === person.id ? null : person.id)}
        />
      ))}
    </ul>
  );
  return (
    <>
      {list(w.menu.people, seated)}
      {seats > 1 && seated.length >= seats && <p className="soft">{w.lobby.seatsTaken(seats)}</p>}
      {isHost && !isPlaying(room) && (
        <button type="button" disabled={seated.length >= seats} onClick={() => send({ type: 'addBot' })}>
          {w.lobby.addBot}
        </button>
      )}
      {others.length > 0 && <h3>{w.lobby.spectators}</h3>}
      {others.length > 0 && list(w.lobby.spectators, others)}
      <Watchers />
    </>
  );
}
