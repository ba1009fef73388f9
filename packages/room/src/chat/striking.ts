import { markOf } from '@flipnight/protocol/chat/strikes';
import { LIMITS } from '@flipnight/protocol/limits';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Random } from '@flipnight/rules/random';
import type { Decision } from '../core/decision.ts';

const hasStruckItsFill = ({ struck, struckNames }: Room): boolean =>
  Math.max(new Set(struck.map(({ hash }) => hash)).size, struckNames.length) >= LIMITS.struck;

const saltFrom = (random: Random): string => random(2 ** 30).toString(36);

/** Takes every name that a member or a watcher has had off every screen. Nobody can take the latest again. */
export function strikeName(room: Room, id: PersonId, random: Random): Decision {
  if (hasStruckItsFill(room)) return refuse('tooManyStruck');
  const known = [...room.people, ...room.watchers, ...room.queue, ...room.past.flatMap(({ lines }) => lines).reverse()];
  const name = known.find((each) => each.id === id)?.name;
  if (name === undefined) return refuse('noSuchPerson');
  return [
    { type: 'namesStruck', person: id },
    ...(name ? [{ type: 'struck', marks: [markOf(name, 'name', saltFrom(random))] } as const] : []),
  ];
}

export const strike = (room: Room, text: string, random: Random): Decision =>
  hasStruckItsFill(room)
    ? refuse('tooManyStruck')
    : [{ type: 'struck', marks: [markOf(text, 'text', saltFrom(random))] }];
