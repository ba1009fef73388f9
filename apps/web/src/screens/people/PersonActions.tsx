import { seating } from '@flipnight/protocol/match/seating';
import { isPlaying, settingsFor } from '@flipnight/protocol/match/state';
import { ownerOf } from '@flipnight/protocol/people/identity';
import type { Person, PersonId } from '@flipnight/protocol/people/state';
import { isAway } from '@flipnight/protocol/people/state';
import { BOT_LEVELS } from '@flipnight/rules/game';
import { range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Suspense } from 'react';
import { useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Confirm } from '../../ui/Confirm.tsx';
import { Choice, Switch } from '../../ui/Field.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbout, useGameView } from '../games.ts';
import { MoveGuest } from './Guests.tsx';

function Handicap({ person }: { readonly person: PersonId }): ReactNode {
  const send = useSend();
  const room = useRoom((whole) => whole);
  const { game } = room;
  const { Help } = useGameView(game);
  return (
    Help && (
      <Help
        person={person}
        settings={settingsFor(room, game)}
        players={seating(room)}
        change={(settings) => send({ type: 'configure', game, settings })}
      />
    )
  );
}

function HostActions({ person }: { readonly person: Person }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const room = useRoom((whole) => whole);
  const { id, bot, name, keeper } = person;
  const { bots } = useAbout(room.game);
  const peers = room.people.filter(({ role, isAbsent }) => role === person.role && !isAbsent);
  const canHost = !bot && !keeper && !isAway(person) && id !== room.host;
  const passesRoom = canHost && room.keeping?.owner === room.host;
  const handOver = (): unknown => send({ type: 'handOver', person: id });
  const move = (by: number, label: string): ReactNode => {
    const neighbour = peers[peers.indexOf(person) + by];
    const place = neighbour ? room.people.indexOf(neighbour) : 0;
    return (
      <button type="button" disabled={!neighbour} onClick={() => send({ type: 'reseat', person: id, place })}>
        {label}
      </button>
    );
  };
  return (
    <>
      {bot && (
        <Choice
          label={w.lobby.level}
          value={bot}
          options={BOT_LEVELS}
          name={(level) => bots[level - 1] ?? ''}
          onChange={(level) => send({ type: 'botLevel', person: id, level })}
        />
      )}
      {Boolean(room.options.teams) && (
        <Choice
          label={w.night.team}
          value={person.team ?? -1}
          options={[-1, ...range(room.options.teams)]}
          name={(team) => w.night.teams[team] ?? w.night.anyTeam}
          onChange={(team) => send({ type: 'team', person: id, team: team < 0 ? null : team })}
        />
      )}
      <Suspense>{!isPlaying(room) && <Handicap person={id} />}</Suspense>
      <div className="pairs">
        {move(-1, w.lobby.moveUp)}
        {move(1, w.lobby.moveDown)}
        {id !== room.host && !bot && (
          <>
            {!passesRoom && (
              <button type="button" disabled={!canHost} onClick={handOver}>
                {w.lobby.makeHost}
              </button>
            )}
            <button type="button" disabled={!name} onClick={() => send({ type: 'strikeName', person: id })}>
              {w.lobby.strikeName}
            </button>
          </>
        )}
      </div>
      {passesRoom && (
        <Confirm label={w.lobby.makeHost} warning={w.keeping.handOverWarning(nameOf(person, w))} onConfirm={handOver} />
      )}
    </>
  );
}

/** What can be done about one person: by themselves, by whoever's device they share, and by the host. */
export function PersonActions({ person }: { readonly person: Person }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isHost = useIsHost();
  const { id, bot, keeper, role } = person;
  const isMyGuest = useLive(({ you }) => you === keeper);
  const hasLinks = useRoom(({ links }) => links !== null);
  const isSafe = useRoom((room) => id === room.host || id === ownerOf(room));
  const remove = (): unknown => send({ type: 'remove', person: id });
  return (
    <>
      {!bot && (
        <Switch
          label={w.lobby.plays}
          value={role === 'player'}
          onChange={(plays) => send({ type: 'role', person: id, role: plays ? 'player' : 'spectator' })}
        />
      )}
      {isHost && <HostActions person={person} />}
      {isMyGuest && (hasLinks ? <MoveGuest guest={person} /> : <p className="soft">{w.guests.cannotMove}</p>)}
      {((isHost && (bot || keeper)) || isMyGuest) && (
        <button type="button" onClick={remove}>
          {w.lobby.remove}
        </button>
      )}
      {isHost && !bot && !keeper && !isSafe && (
        <Confirm label={w.lobby.remove} warning={w.lobby.removeWarning} onConfirm={remove} />
      )}
    </>
  );
}
