import type { Held } from '@flipnight/protocol/chat/state';
import { memberOf, playerOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import { play } from '../match/playing.ts';
import { rename } from '../people/profile.ts';

/** Does what the text was for. A forfeit whose vote is over just goes. */
function release(room: Room, { by, kind, forHost }: Held, context: RoomContext): Decision {
  const person = memberOf(room, by);
  if (!forHost?.text) return [];
  const { text, play: held } = forHost;
  if (kind === 'name')
    return person
      ? rename(room, by, { ...playerOf(person), name: text })
      : [
          { type: 'watcherNamed', person: by, name: text },
          { type: 'watchersNoted', news: [{ id: by, name: text }] },
        ];
  if (!held) return person ? [{ type: 'said', by: playerOf(person), text }] : [];
  const made = play(room, by, held, context, true);
  return isRefusal(made) ? [] : made;
}

export function approve(room: Room, seq: number, agreed: boolean, context: RoomContext): Decision {
  const held = room.held.find((each) => each.seq === seq);
  return held ? allOf([{ type: 'released', seq }], agreed ? release(room, held, context) : []) : refuse('stale');
}
