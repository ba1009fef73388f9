import type { WishedProfile } from '@flipnight/protocol/commands';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { type BotLevel, refuse } from '@flipnight/rules/game';
import { best } from '@flipnight/rules/lists';
import type { Random } from '@flipnight/rules/random';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { hold } from '../moderation/holding.ts';
import { fateOfName } from '../moderation/screening.ts';
import { hasPlace } from './places.ts';
import { distinct } from './profile.ts';

const BOT_NAMES = ['Pixel', 'Cog', 'Byte', 'Gizmo', 'Bolt', 'Rivet', 'Chip', 'Servo', 'Volt', 'Nut', 'Fuse', 'Diode'];

export function admit(room: Room, id: PersonId, wish: WishedProfile, bot: BotLevel | null): Decision {
  const profile = distinct(room, id, wish);
  if (room.people.some((person) => person.id === id))
    return [{ type: 'changed', person: id, change: { ...profile, role: 'player' } }];
  return hasPlace(room) ? [{ type: 'joined', player: { id, ...profile, bot } }] : refuse('full');
}

/** Somebody whose name waits for the host goes by their picture meanwhile. `by` is who typed it. */
export function admitNamed(room: Room, id: PersonId, by: PersonId, wish: WishedProfile): Decision {
  const fate = fateOfName(room, by, wish);
  if (fate !== 'held') return fate === 'taken' ? admit(room, id, wish, null) : fate;
  return allOf(
    admit(room, id, { ...wish, name: '' }, null),
    hold(room, { by: id, kind: 'name', forHost: { text: wish.name } }),
  );
}

export function addBot(room: Room, level: BotLevel, random: Random): Decision {
  const name = best(
    BOT_NAMES,
    (candidate) => -room.people.filter((person) => person.name.startsWith(candidate)).length,
  );
  return admit(room, `bot-${room.seq}-${random(1e6)}`, { name }, level);
}
