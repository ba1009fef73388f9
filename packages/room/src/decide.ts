import { applyEvent } from '@flipnight/protocol/apply';
import type { Command, CommandOf } from '@flipnight/protocol/commands';
import { isConnected, isPlaying, mayActFor, memberOf } from '@flipnight/protocol/questions';
import type { Links, PersonId, Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import { approve } from './approval.ts';
import { letIn } from './audience.ts';
import { answerClaim } from './claims.ts';
import type { Decision, RoomContext } from './decision.ts';
import { together } from './decision.ts';
import { addGuest, shareSeat } from './guests.ts';
import type { OwnerCommand } from './keeping.ts';
import { decideForOwner, keptBy, setOptions } from './keeping.ts';
import { answerSeat, askSeat, configure, play, start } from './match.ts';
import { callLastRound, chooseNight, endNight, markReady, newNight } from './night.ts';
import { addBot, changeProfile, leave, remove } from './people.ts';
import { chat, strike, strikeName } from './talk.ts';

/** These are for watchers, and no member's business. */
export type WatcherCommand = CommandOf<'predict' | 'watchAs' | 'queue'>;

/** A command as rooms decide it: reactions never get here, links have been reserved beforehand, and keys hashed. */
export type RoomCommand = (
  | Exclude<Command, WatcherCommand | { type: 'react' | 'renewLinks' | 'shareSeat' }>
  | { readonly id: string; readonly type: 'renewLinks'; readonly links: Links }
  | { readonly id: string; readonly type: 'shareSeat'; readonly person: PersonId; readonly mark: string }
) & { readonly audienceCode?: string };

export function decide(room: Room, by: PersonId, command: RoomCommand, context: RoomContext): Decision {
  const person = memberOf(room, by);
  if (!person) return refuse(room.banned.includes(by) ? 'removed' : 'notInRoom');
  switch (command.type) {
    case 'play':
      return play(room, by, command, context);
    case 'profile':
      return changeProfile(room, person, command.profile);
    case 'chat':
      return chat(room, person, command.text);
    case 'askSeat':
      return askSeat(room, person, command.seat);
    case 'leave':
      return leave(room, person);
    case 'addGuest':
      return addGuest(room, person, command.profile, context.random);
    case 'shareSeat':
      return shareSeat(room, by, command.person, command.mark);
    case 'screenSize':
      return Boolean(person.hasLargeScreen) === command.large
        ? []
        : [{ type: 'changed', person: by, change: { hasLargeScreen: command.large } }];
    case 'ready':
      return command.match === room.match?.number ? markReady(room, by) : refuse('stale');
    case 'nameRoom':
    case 'newSeason':
    case 'merge':
    case 'deleteRoom':
      return decideForOwner(room, by, command);
    case 'remove':
      return by === room.host || memberOf(room, command.person)?.keeper === by
        ? remove(room, command.person)
        : refuse('notHost');
    case 'role':
      if (by !== room.host && !mayActFor(room, by, command.person)) return refuse('notHost');
      if (!memberOf(room, command.person)) return refuse('noSuchPerson');
      return [{ type: 'changed', person: command.person, change: { role: command.role } }];
    default:
      if (by !== room.host) return refuse('notHost');
      return together(
        decideForHost(room, command, context),
        command.audienceCode ? [{ type: 'audienceLinked', code: command.audienceCode }] : [],
      );
  }
}

type HostCommand = Exclude<
  RoomCommand,
  | OwnerCommand
  | {
      type:
        | 'play'
        | 'profile'
        | 'chat'
        | 'askSeat'
        | 'leave'
        | 'role'
        | 'addGuest'
        | 'shareSeat'
        | 'screenSize'
        | 'ready'
        | 'remove';
    }
>;

function decideForHost(room: Room, command: HostCommand, context: RoomContext): Decision {
  const person = 'person' in command ? memberOf(room, command.person) : undefined;
  if ('match' in command && command.match !== room.match?.number) return refuse(room.match ? 'stale' : 'noGame');
  switch (command.type) {
    case 'configure':
      return configure(room, command.game, command.settings);
    case 'options':
      return setOptions(room, room.host, command.options, context.random);
    case 'night':
      return chooseNight(room, command.night);
    case 'team':
      return person ? [{ type: 'changed', person: person.id, change: { team: command.team } }] : refuse('noSuchPerson');
    case 'goOn':
      return room.match?.ready ? [{ type: 'readySet', ready: null }] : [];
    case 'lastRound':
      return callLastRound(room);
    case 'endNight':
      return endNight(room);
    case 'newNight':
      return newNight(room);
    case 'letIn':
      return letIn(room, command.person, command.agreed);
    case 'approve':
      return approve(room, command.held, command.agreed, context);
    case 'answerClaim':
      return answerClaim(room, command.device, command.agreed);
    case 'addBot':
      return addBot(room, command.level ?? 2, context.random);
    case 'renewLinks':
      // A kept room's link is in people's calendars, so it is not for whoever came first to end.
      if (room.keeping && room.keeping.owner !== room.host) return refuse('notOwner');
      return [
        { type: 'linked', links: command.links },
        { type: 'keysRevoked' },
        ...(room.keeping ? [keptBy(room.host, context.random)] : []),
      ];
    case 'strike':
      return strike(room, command.text, command.notName);
    case 'strikeName':
      return strikeName(room, command.person);
    case 'letBack':
      return room.banned.includes(command.person)
        ? [{ type: 'letBack', person: command.person }]
        : refuse('noSuchPerson');
    case 'start': {
      const began = newNight(room);
      return together(began, start(began.reduce(applyEvent, room), context));
    }
    case 'pause':
      return isPlaying(room) ? [{ type: 'paused', paused: command.paused }] : refuse('noGame');
    case 'end':
      return [{ type: 'cleared' }];

    case 'botLevel':
      return person?.bot
        ? [{ type: 'changed', person: person.id, change: { bot: command.level } }]
        : refuse('noSuchPerson');
    case 'reseat':
      return person ? [{ type: 'reseated', person: person.id, place: command.place }] : refuse('noSuchPerson');
    case 'handOver':
      return person && isConnected(person) && !person.keeper
        ? [{ type: 'hostPassed', person: person.id }]
        : refuse('noSuchPerson');
    case 'answerSeat':
      return person ? answerSeat(room, person, command.agreed) : refuse('noSuchPerson');
  }
}
