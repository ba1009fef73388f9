import type { CommandOf } from '@flipnight/protocol/commands';
import { GAMES } from '@flipnight/protocol/games';
import { mayActFor } from '@flipnight/protocol/match/seating';
import type { Match } from '@flipnight/protocol/match/state';
import { seatOf } from '@flipnight/protocol/match/state';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision } from '../core/decision.ts';

// Players who are out of a round predict, as the audience does. They are few, so theirs are events.

export function predictInPlay(
  room: Room,
  by: PersonId,
  { question, option, as = by }: CommandOf<'predictInPlay'>,
): Decision {
  const { match } = room;
  const seat = seatOf(room, as);
  if (!mayActFor(room, by, as)) return refuse('notYours');
  if (!match || match.result || seat === null) return refuse('notSeated');
  const asked = GAMES[match.game].rules.predictions?.forIdle(match.state, seat);
  if (asked?.id !== question) return refuse('stale');
  if (!asked.options.includes(option)) return refuse('badMove');
  const isRepeat = match.predictions?.open.some((made) => made.seat === seat && made.question === question);
  return isRepeat ? refuse('predicted') : [{ type: 'predicted', seat, question, option }];
}

/** The predictions that a game's events answer. */
export function settlePredictions({ game, state, predictions }: Match, events: readonly unknown[]): RoomEvent[] {
  if (!predictions?.open.length) return [];
  const { rules } = GAMES[game];
  let before = state;
  return events.flatMap((event): RoomEvent[] => {
    const lapsed = rules.predictions?.lapses?.(before, event);
    const settled = lapsed ? { id: lapsed, points: {} } : rules.predictions?.settle(before, event);
    before = rules.apply(before, event);
    const made = predictions.open.filter(({ question }) => question === settled?.id);
    return settled && made.length > 0
      ? [
          {
            type: 'predictionsSettled',
            question: settled.id,
            right: made.filter(({ option }) => settled.points[option]).map(({ seat }) => seat),
          },
        ]
      : [];
  });
}
