import { GAMES } from '@flipnight/protocol/games';
import type { Match } from '@flipnight/protocol/match/state';
import { isAway, memberOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import type { Plan, Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Due } from '../core/feature.ts';
import { callLastRound, gameContext, played } from './playing.ts';

/** How long the table waits for somebody who has dropped out before playing safe for them: time to reload or unlock. */
const AWAY_GRACE_MS = 15_000;

/** The move that the room will make for a seat, on the game's clock. */
function planFor(room: Room, match: Match, seat: Seat, behind: number, now: number): Plan<unknown> | null {
  const { rules } = GAMES[match.game];
  const { id, bot } = item(match.players, seat);
  if (bot) return rules.botMove(match.state, seat, bot, now - behind);
  const person = memberOf(room, id);
  const move = person
    ? isAway(person) && rules.awayMove(match.state, seat)
    : (rules.goneMove ?? rules.awayMove)(match.state, seat);
  return move ? { at: person ? person.since + AWAY_GRACE_MS - behind : 0, move } : null;
}

export function dueInGame(room: Room, now: number): Due | null {
  let next: Due | null = null;
  const { match } = room;
  if (!match || match.result || match.clock.is === 'stopped') return next;
  const { behind } = match.clock;
  const { rules } = GAMES[match.game];
  const consider = (gameAt: number, decide: Due['decide']): void => {
    if (!next || gameAt + behind < next.at) next = { at: gameAt + behind, decide };
  };

  const deadline = rules.deadline(match.state);
  if (deadline !== null)
    consider(deadline, (context) =>
      played(room, match, rules.expire(match.state, gameContext(room, match, context)), context),
    );
  const lastRoundAt = match.planned?.lastRoundAt ?? (room.options.minutes * 60_000 || null);
  if (lastRoundAt !== null && rules.callLastRound?.(match.state).length)
    consider(lastRoundAt, (context) => callLastRound(room, context));
  for (let seat = 0; seat < match.players.length; seat++) {
    const plan = planFor(room, match, seat, behind, now);
    if (plan)
      consider(plan.at, (context) =>
        played(
          room,
          match,
          rules.decide(match.state, seat, plan.move, {
            ...gameContext(room, match, context),
            isStandIn: !match.players[seat]?.bot,
          }),
          context,
        ),
      );
  }
  return next;
}
