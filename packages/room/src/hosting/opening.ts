import type { Links } from '@flipnight/protocol/access/state';
import { applyEvent } from '@flipnight/protocol/apply';
import type { HostRequest } from '@flipnight/protocol/commands';
import type { Match } from '@flipnight/protocol/match/state';
import type { Outcome } from '@flipnight/protocol/messages';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import { type BotLevel, isRefusal, refuse, type Seat } from '@flipnight/rules/game';
import type { Decision, RoomContext } from '../core/decision.ts';
import { Ledger } from '../core/ledger.ts';
import type { Services } from '../core/services.ts';
import { configure, start } from '../match/playing.ts';
import { addBot, admit } from '../people/joining.ts';

/** Stores a new room's first commit. It rejects if the log is down. */
export function createRoom(
  id: string,
  first: (context: RoomContext) => Decision,
  services: Services,
): Promise<Outcome> {
  const now = services.clock();
  let failure: unknown;
  const ledger = new Ledger(id, services, {
    committed() {},
    replaced() {},
    threw: (error) => services.report('the rules threw', id, error),
    failed(error) {
      failure = error;
    },
  });
  const context = { now, random: services.dice, roundTrip: () => 0 };
  return new Promise<Outcome>((done) =>
    ledger.submit({ now, done, decide: ({ seq }) => (seq ? refuse('fault') : first(context)) }),
  ).then((outcome) => (failure ? Promise.reject(failure) : outcome));
}

/** A moment of an earlier game, to be played on from. The host takes one seat, and bots take the others. */
export interface Position extends Pick<Match, 'players' | 'state' | 'teams'> {
  readonly seat: Seat;
  /** The time on that game's clock. */
  readonly at: number;
}

/** What a page may ask of a room of its own, beyond what a server's host can. */
export interface LocalOpening extends Omit<HostRequest, 'secret'> {
  readonly bots?: readonly BotLevel[];
  readonly position?: Position;
}

const STRONGEST: BotLevel = 3;

function resume(room: Room, { seat, at, ...match }: Position, { now }: RoomContext): Decision {
  const players = match.players.map((player, of) =>
    of === seat ? { ...player, id: room.host, bot: null } : { ...player, id: `bot-${of}`, bot: STRONGEST },
  );
  const clock = { is: 'running', behind: now - at } as const;
  return [
    ...players.filter(({ bot }) => bot).map((player): RoomEvent => ({ type: 'joined', player })),
    {
      type: 'started',
      match: {
        ...match,
        number: room.seq + 1,
        game: room.game,
        players,
        clock,
        paused: false,
        result: null,
        ready: null,
      },
    },
  ];
}

export interface Opening extends LocalOpening {
  readonly id: string;
  readonly host: PersonId;
  /** Null for a room that nobody else can reach. */
  readonly links: Links | null;
}

/** The first commit of a room. */
export function open({ id, host, links, bots = [], position, ...request }: Opening, context: RoomContext): Decision {
  const steps: ((room: Room) => Decision)[] = [
    (room) => admit(room, host, request.profile, null),
    (room) => configure(room, request.game, request.settings),
    ...bots.map((level) => (room: Room) => addBot(room, level, context.random)),
    (room) => (position ? resume(room, position, context) : request.start ? start(room, context) : []),
  ];
  const events: RoomEvent[] = [
    { type: 'opened', id, host },
    { type: 'linked', links },
  ];
  for (const step of steps) {
    const decision = step(events.reduce(applyEvent, BLANK_ROOM));
    if (isRefusal(decision)) return decision;
    events.push(...decision);
  }
  return events;
}
