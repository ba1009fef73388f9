import { GAMES } from '@flipnight/protocol/games';
import { toReopen } from '@flipnight/protocol/match/reopening';
import { seatOf } from '@flipnight/protocol/match/state';
import type { Person } from '@flipnight/protocol/people/state';
import { playerOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { gameContext, played } from './playing.ts';

export function reopen(room: Room, number: number, context: RoomContext): Decision {
  const old = toReopen(room);
  if (old?.number !== number) return refuse(old ? 'stale' : 'noGame');
  const { game, players } = old;
  const clock = { is: 'running', behind: context.now } as const;
  const state = GAMES[game].rules.reopen?.(old.state, gameContext(room, { clock, players }, context));
  return [
    ...(room.champions ? [{ type: 'nightResumed' } as const] : []),
    {
      type: 'started',
      match: {
        number: room.seq + 1,
        game,
        players,
        state,
        clock,
        paused: false,
        result: null,
        ready: null,
        corrects: number,
      },
    },
  ];
}

export function addSeat(room: Room, person: Person, context: RoomContext): Decision {
  const { match } = room;
  if (!match || match.result) return refuse('noGame');
  if (person.bot || seatOf(room, person.id) !== null) return refuse('seatTaken');
  const events = GAMES[match.game].rules.addSeat?.(match.state) ?? refuse('wrongPhase');
  return allOf(
    [
      { type: 'seatAdded', player: playerOf(person) },
      { type: 'changed', person: person.id, change: { role: 'player', wantsSeat: null } },
    ],
    played(room, match, events, context),
  );
}
