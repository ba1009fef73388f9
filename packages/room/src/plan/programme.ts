import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_IDS, GAME_LIST } from '@flipnight/protocol/game-list';
import { crowdedOut, seating } from '@flipnight/protocol/match/seating';
import { isCrowded } from '@flipnight/protocol/match/state';
import { isHereTonight } from '@flipnight/protocol/people/state';
import type { NightPlan, PlannedGame } from '@flipnight/protocol/plan/state';
import { canPlan } from '@flipnight/protocol/plan/state';
import type { Room } from '@flipnight/protocol/room';
import { best, item, range, sum } from '@flipnight/rules/lists';

// Which games a night of some length holds, and how what is left of it is shared out.

/** Time for the result, the standings and a tap. */
export const BREAK_MINUTES = 0.75;
/** No game but the final is worth starting in less, unless the whole night is that short. */
const LEAST_MINUTES = 3;
const LONGEST_MINUTES = 25;
const SHARES = { warmUp: 0.5, usual: 1, final: 1.25 };

/** The games that suit the room, the quickest to learn first. One that some could not play is left out. */
function suitable(room: Room): GameId[] {
  const willing = room.people.filter((person) => isHereTonight(person) && person.role === 'player').length;
  const suits = (game: GameId): boolean =>
    crowdedOut({ ...room, game }).length === 0 &&
    !(room.options.night === 'family' && GAME_LIST[game].isCutThroat) &&
    (willing > 1 || !GAME_LIST[game].needsRivals);
  return GAME_IDS.filter(canPlan).filter(suits);
}

export function programme(room: Room, minutes: number): PlannedGame[] {
  const games = suitable(room);
  // A round takes longer at a larger table, so it gets fewer, longer games.
  const count = Math.max(3, Math.round(minutes / (isCrowded(seating(room).length) ? 15 : 12)));
  const shares = range(count).map((index) =>
    index === 0 ? SHARES.warmUp : index === count - 1 ? SHARES.final : SHARES.usual,
  );
  return shareOut(
    shares.map((share, index) => ({ game: item(games, index % games.length), minutes: share })),
    minutes,
  );
}

/** The same games, in the same proportions, filling so many minutes with their breaks. */
export function shareOut(games: readonly PlannedGame[], minutes: number): PlannedGame[] {
  const playing = Math.max(minutes / 2, minutes - BREAK_MINUTES * (games.length - 1), 0.1);
  const total = sum(games.map((planned) => planned.minutes));
  return games.map((planned) => ({
    ...planned,
    minutes: Math.max(0.1, Math.round((10 * playing * planned.minutes) / total) / 10),
  }));
}

/** Running late drops the game before the final, and running early adds one there, unless the host has made the programme their own. */
export function refit(room: Room, plan: NightPlan, minutesLeft: number): PlannedGame[] {
  const left = shareOut(plan.games.slice(plan.played), minutesLeft);
  const [done, final] = [plan.games.slice(0, plan.played), left.slice(-1)];
  const least = plan.minutes < 4 * LEAST_MINUTES ? 0 : LEAST_MINUTES;
  if (plan.played > 0 && left.length > 1 && item(left, 0).minutes < least)
    return refit(room, { ...plan, games: [...done, ...left.slice(0, -2), ...final] }, minutesLeft);
  if (plan.played === 0 || item(final, 0).minutes <= LONGEST_MINUTES) return [...done, ...left];
  if (plan.isEdited)
    return [...done, ...left.map((game) => ({ ...game, minutes: Math.min(game.minutes, LONGEST_MINUTES) }))];
  const extra = best(suitable(room), (game) => -plan.games.filter((planned) => planned.game === game).length);
  return [
    ...done,
    ...shareOut([...left.slice(0, -1), { game: extra, minutes: item(final, 0).minutes }, ...final], minutesLeft),
  ];
}
