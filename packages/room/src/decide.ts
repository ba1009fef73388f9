import { applyEvent } from '@flipnight/protocol/apply';
import type { Command, HostRequest } from '@flipnight/protocol/commands';
import { isConnected, isPlaying, memberOf } from '@flipnight/protocol/questions';
import { BLANK_ROOM, type Links, type PersonId, type Room, type RoomEvent } from '@flipnight/protocol/room';

import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from './decision.ts';
import { answerSeat, askSeat, configure, play, start } from './match.ts';
import { addBot, admit, changeProfile, leave, remove } from './people.ts';
import { chat, strike, strikeName } from './talk.ts';

/** A command as rooms decide it: reactions never get here, and new links have been reserved beforehand. */
export type RoomCommand =
  | Exclude<Command, { type: 'react' | 'renewLinks' }>
  | { readonly id: string; readonly type: 'renewLinks'; readonly links: Links };

export function decide(room: Room, by: PersonId, command: RoomCommand, context: RoomContext): Decision {
  const person = memberOf(room, by);
  if (!person) return refuse(room.banned.includes(by) ? 'removed' : 'notInRoom');
  switch (command.type) {
    case 'play':
      return play(room, by, command, context);
    case 'profile':
      return changeProfile(room, by, command.profile);
    case 'chat':
      return chat(room, person, command.text);
    case 'askSeat':
      return askSeat(room, person, command.seat);
    case 'leave':
      return leave(room, person);
    case 'role':
      if (command.person !== by && by !== room.host) return refuse('notHost');
      if (!memberOf(room, command.person)) return refuse('noSuchPerson');
      return [{ type: 'changed', person: command.person, change: { role: command.role } }];
    default:
      return by === room.host ? decideForHost(room, command, context) : refuse('notHost');
  }
}

type HostCommand = Exclude<RoomCommand, { type: 'play' | 'profile' | 'chat' | 'askSeat' | 'leave' | 'role' }>;

function decideForHost(room: Room, command: HostCommand, context: RoomContext): Decision {
  const person = 'person' in command ? memberOf(room, command.person) : undefined;
  if ('match' in command && command.match !== room.match?.number) return refuse(room.match ? 'stale' : 'noGame');
  switch (command.type) {
    case 'configure':
      return configure(room, command.game, command.settings);
    case 'options':
      return [{ type: 'optionsSet', options: command.options }];
    case 'addBot':
      return addBot(room, command.level ?? 2, context.random);
    case 'renewLinks':
      return [{ type: 'linked', links: command.links }, { type: 'keysRevoked' }];
    case 'strike':
      return strike(room, command.text, command.notName);
    case 'strikeName':
      return strikeName(room, command.person);
    case 'letBack':
      return room.banned.includes(command.person)
        ? [{ type: 'letBack', person: command.person }]
        : refuse('noSuchPerson');
    case 'start':
      return start(room, context);
    case 'pause':
      return isPlaying(room) ? [{ type: 'paused', paused: command.paused }] : refuse('noGame');
    case 'end':
      return [{ type: 'cleared' }];
    case 'remove':
      return remove(room, command.person);
    case 'botLevel':
      return person?.bot
        ? [{ type: 'changed', person: person.id, change: { bot: command.level } }]
        : refuse('noSuchPerson');
    case 'reseat':
      return person ? [{ type: 'reseated', person: person.id, place: command.place }] : refuse('noSuchPerson');
    case 'handOver':
      return person && isConnected(person) ? [{ type: 'hostPassed', person: person.id }] : refuse('noSuchPerson');
    case 'answerSeat':
      return person ? answerSeat(room, person, command.agreed) : refuse('noSuchPerson');
  }
}

export interface Opening extends Omit<HostRequest, 'secret'> {
  readonly id: string;
  readonly host: PersonId;
  /** Null for a room that nobody else can reach. */
  readonly links: Links | null;
}

/** The first commit of a room. */
export function open({ id, host, links, ...request }: Opening, context: RoomContext): Decision {
  const steps: ((room: Room) => Decision)[] = [
    (room) => admit(room, host, request.profile, null),
    (room) => configure(room, request.game, request.settings),
    (room) => (request.start ? start(room, context) : []),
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
