import type { ChallengeOrder } from '@flipnight/protocol/challenge/requests';
import { type Challenge, entryOf } from '@flipnight/protocol/challenge/state';
import type { WishedProfile } from '@flipnight/protocol/commands';
import { LIMITS } from '@flipnight/protocol/limits';
import { NEWCOMER, type PersonId } from '@flipnight/protocol/people/state';
import { refuse } from '@flipnight/rules/game';
import type { Trace } from '@flipnight/rules/run';
import { strikeName } from '../chat/striking.ts';
import { allOf, type Decision, type RoomContext } from '../core/decision.ts';
import { badName } from '../moderation/screening.ts';
import { distinct } from '../people/profile.ts';
import { type ChallengeRoom, challengerIn } from './view.ts';

/** The challenge's people in a room's place for them, so that names are told apart and struck by the same rules. */
const peopled = (room: ChallengeRoom): ChallengeRoom => ({
  ...room,
  people: room.challenge.people.map((player) => ({ ...player, ...NEWCOMER, since: 0 })),
});

const hasRun = ({ entries }: Challenge, id: PersonId): boolean =>
  entries.some(({ person, isRemoved }) => person === id && !isRemoved);

/** In a full challenge, somebody who has no run on its list gives their place to a newcomer. */
function placeIn({ host, challenge }: ChallengeRoom): Decision {
  if (challenge.people.length < LIMITS.challengers) return [];
  const idle = challenge.people.find(({ id }) => id !== host && !hasRun(challenge, id));
  return idle ? [{ type: 'challengerLeft', person: idle.id }] : refuse('challengeFull');
}

export function name(room: ChallengeRoom, id: PersonId, wish: WishedProfile): Decision {
  const known = challengerIn(room.challenge, id);
  const isSame = known?.name === wish.name;
  const bad = !isSame && badName(room, wish.name);
  if (bad) return bad;
  if (isSame && wish.anyPicture !== false) return [];
  const player = { id, ...distinct(peopled(room), id, wish), bot: null };
  return allOf(known ? [] : placeIn(room), [{ type: 'challengerNamed', player }]);
}

/** What an order needs that a decision cannot wait for. */
export interface Prepared {
  readonly today: string;
  readonly par?: Trace;
  readonly link?: string;
}

/** With no day, all of somebody's runs go. Whoever has none left is no longer one of its people. */
function removeRun({ host, challenge }: ChallengeRoom, person: PersonId, day: string | undefined): Decision {
  const theirs = challenge.entries.filter((entry) => entry.person === person && !entry.isRemoved);
  const going = theirs.filter((entry) => entry.day === (day ?? entry.day));
  if (day === undefined ? !challengerIn(challenge, person) : going.length === 0) return refuse('noSuchPerson');
  return [
    ...going.map((entry) => ({ type: 'entryRemoved', person, day: entry.day }) as const),
    ...(person !== host && going.length === theirs.length ? [{ type: 'challengerLeft', person } as const] : []),
  ];
}

export function decideOrder(
  room: ChallengeRoom,
  by: PersonId,
  order: ChallengeOrder,
  { today: day, par, link = room.challenge.link }: Prepared,
  { random }: RoomContext,
): Decision {
  const { challenge } = room;
  if (order.type !== 'play' && order.type !== 'rename' && by !== room.host) return refuse('notMaker');
  switch (order.type) {
    case 'play':
      if (entryOf(challenge, { person: by, day })) return [];
      return allOf(name(room, by, order.profile), [{ type: 'entryBegan', person: by, day, ...(par && { par }) }]);
    case 'rename':
      return challengerIn(challenge, by) ? name(room, by, order.profile) : refuse('notInRoom');
    case 'strikeName':
      return strikeName(peopled(room), order.person, random);
    case 'removeRun':
      return removeRun(room, order.person, order.day);
    case 'filter':
      return [{ type: 'optionsSet', options: { filter: order.on } }];
    case 'renew':
      return [{ type: 'challengeRenewed', link }];
    case 'delete':
      return [{ type: 'deleted' }];
  }
}
