import { GAME_LIST } from '@flipnight/protocol/game-list';
import { seating, seatsInNextGame } from '@flipnight/protocol/match/seating';
import { isPlaying, seatOf } from '@flipnight/protocol/match/state';
import { teamsOf, winsBehind } from '@flipnight/protocol/night/lineup';
import type { Person, PersonId } from '@flipnight/protocol/people/state';
import { isAway, isHereTonight, memberOf } from '@flipnight/protocol/people/state';
import type { ReactNode } from 'react';
import { memo, Suspense, useState } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Name, nameOf, Who } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { reveal } from '../../ui/motion.ts';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { Watchers } from '../access/Watchers.tsx';
import { useAbout, useGameView } from '../games.ts';
import { AddGuest, CrowdedOut } from './Guests.tsx';
import css from './People.module.css';
import { PersonActions } from './PersonActions.tsx';

function HelpLine({ person, behind }: { readonly person: PersonId; readonly behind: number }): ReactNode {
  const game = useRoom((room) => room.game);
  const settings = useRoom((room) => room.settings[game]);
  const view = useGameView(game);
  const w = view.useWords();
  const line = settings && view.helpLine?.(settings, person, behind, w);
  return line && <small>{line}</small>;
}

interface EntryProps {
  readonly person: Person;
  readonly team: number | undefined;
  readonly behind: number;
  readonly isOpen: boolean;
  readonly onOpen: (id: PersonId | null) => void;
}

const Entry = memo(function Entry({ person, team, behind, isOpen, onOpen }: EntryProps): ReactNode {
  const w = usePartyWords();
  const isHost = useIsHost();
  const you = useLive((live) => live.you);
  const hosts = useRoom((room) => room.host === person.id);
  const game = useRoom((room) => room.game);
  const { bots } = useAbout(game);
  const tags = [
    hosts && w.lobby.host,
    you === person.id && w.you,
    person.keeper && (person.keeper === you ? w.guests.here : w.guests.shares),
    person.bot && w.lobby.bot(bots[person.bot - 1] ?? ''),
    isAway(person) && w.away,
    person.isLearning && w.start.learning,
  ];
  return (
    <li data-away={isAway(person)}>
      <Character of={person} mood={person.isLearning ? 'keen' : 'calm'} />
      <span className={css.team}>
        <TeamTag team={team} />
      </span>
      <Name of={person} />
      <small>{tags.filter(Boolean).join(' · ')}</small>
      <Suspense>
        <HelpLine key={game} person={person.id} behind={behind} />
      </Suspense>
      {(isHost || (you !== null && (you === person.id || you === person.keeper))) && (
        <button
          type="button"
          aria-label={w.lobby.manage(nameOf(person, w))}
          aria-expanded={isOpen}
          onClick={() => onOpen(isOpen ? null : person.id)}
        />
      )}
    </li>
  );
});

export function People(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const isHost = useIsHost();
  const isMember = useLive(({ you }) => you !== null);
  const [open, setOpen] = useState<string | null>(null);
  const seats = seatsInNextGame(room);
  const seated = seating(room);
  const teams = teamsOf(room, seated);
  // While a game is on the screen, the teams are that game's.
  const teamOf = (person: Person): number | undefined =>
    room.match ? room.match.teams?.[seatOf(room, person.id) ?? -1] : teams?.[seated.indexOf(person)];
  const opened = memberOf(room, open);
  const behind = room.options.evenUp ? winsBehind(room, seated) : [];
  const others = room.people.filter((person) => isHereTonight(person) && !seated.includes(person));
  const list = (label: string, people: readonly Person[]): ReactNode => (
    <ul className={css.people} aria-label={label} data-many={people.length > 8}>
      {people.map((person) => (
        <Entry
          key={person.id}
          person={person}
          team={teamOf(person)}
          behind={behind[seated.indexOf(person)] ?? 0}
          isOpen={open === person.id}
          onOpen={setOpen}
        />
      ))}
    </ul>
  );
  return (
    <>
      {list(w.menu.people, seated)}
      {opened && (
        <section
          key={opened.id}
          ref={reveal}
          className={`stack ${css.personActions}`}
          aria-label={w.lobby.manage(nameOf(opened, w))}
        >
          <Who of={opened} />
          <PersonActions person={opened} />
        </section>
      )}
      {seats > 1 && seated.length >= seats && <p className="soft">{w.lobby.seatsTaken(seats)}</p>}
      <CrowdedOut />
      <div className={css.adding}>
        {isHost && !isPlaying(room) && GAME_LIST[room.game].hasBots && (
          <button type="button" disabled={seated.length >= seats} onClick={() => send({ type: 'addBot' })}>
            <Icon name="plus" />
            {w.lobby.addBot}
          </button>
        )}
        {isMember && <AddGuest />}
      </div>
      {others.length > 0 && <h2>{w.lobby.spectators}</h2>}
      {others.length > 0 && list(w.lobby.spectators, others)}
      <Watchers />
    </>
  );
}
