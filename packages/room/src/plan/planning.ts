import type { GameId } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import { seating } from '@flipnight/protocol/match/seating';
import type { Terms } from '@flipnight/protocol/match/state';
import { isPlaying } from '@flipnight/protocol/match/state';
import type { NightPlan } from '@flipnight/protocol/plan/state';
import { canPlan, nextPlanned } from '@flipnight/protocol/plan/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { item, sum, update } from '@flipnight/rules/lists';
import type { Decision } from '../core/decision.ts';
import { allOf } from '../core/decision.ts';
import type { Due } from '../core/feature.ts';
import { configure } from '../match/playing.ts';
import { newNight } from '../night/night.ts';
import { BREAK_MINUTES, programme, refit, shareOut } from './programme.ts';

export const setPlan = (plan: NightPlan | null): RoomEvent => ({ type: 'planSet', plan });

export function makePlan(room: Room, minutes: number): Decision {
  if (isPlaying(room)) return refuse('gameOn');
  if (minutes === 0) return [setPlan(null)];
  const games = programme(room, minutes);
  return allOf(
    newNight(room),
    [setPlan({ minutes, games, played: 0, endsAt: null })],
    configure(room, item(games, 0).game),
  );
}

export function replan(room: Room, index: number, game: GameId | null): Decision {
  const { plan } = room;
  if (!plan) return refuse('noPlan');
  const first = plan.played + Number(isPlaying(room) && room.match?.planned !== undefined);
  if (index < first || index >= plan.games.length) return refuse('stale');
  if (game && !canPlan(game)) return refuse('badMove');
  const changed = plan.games.flatMap((planned, place) =>
    place !== index ? [planned] : game ? [{ game, minutes: planned.minutes }] : [],
  );
  const minutes = sum(plan.games.slice(first).map((planned) => planned.minutes + BREAK_MINUTES)) - BREAK_MINUTES;
  const games = [...changed.slice(0, first), ...shareOut(changed.slice(first), minutes)];
  // With none to come, the room goes back to the last that was played, and not on to the one that was dropped.
  const next = games[plan.played] ?? games.at(-1);
  return allOf(
    [setPlan(games.length > 0 ? { ...plan, games, isEdited: true } : null)],
    next && !isPlaying(room) ? configure(room, next.game) : [],
  );
}

/** Choosing another game in a planned night swaps the next one for it, and whatever the host sets for it stands. */
export function noteChoice(room: Room, game: GameId, settings: object = {}): RoomEvent[] {
  const { plan } = room;
  const next = nextPlanned(room);
  if (!plan || !next || !canPlan(game)) return [];
  const isSwap = next.game !== game;
  const chosen = [...new Set([...((!isSwap && next.chosen) || []), ...Object.keys(settings)])];
  const games = update(plan.games, plan.played, () => ({ ...next, game, chosen }));
  return [setPlan({ ...plan, games, ...(isSwap && { isEdited: true }) })];
}

/** Shares out what is left of the night, and chooses the game that is then next. */
function fitToTime(room: Room, plan: NightPlan, now: number): RoomEvent[] {
  const games = plan.endsAt === null ? plan.games : refit(room, plan, (plan.endsAt - now) / 60_000);
  const { game } = item(games, plan.played);
  const chosen = game === room.game ? [] : configure(room, game);
  return [setPlan({ ...plan, games, fittedAt: now }), ...(isRefusal(chosen) ? [] : chosen)];
}

const REFIT_MS = 60_000;

/** A long break is paid for in plain view, and not as the next game starts. */
export function refitDue(room: Room): Due | null {
  const { plan } = room;
  const { endsAt = null, fittedAt = 0 } = plan ?? {};
  if (!plan || endsAt === null || fittedAt >= endsAt || isPlaying(room) || room.champions) return null;
  return room.terms ? { at: fittedAt + REFIT_MS, decide: ({ now }) => fitToTime(room, plan, now) } : null;
}

/** The plan's clock starts with its first game. It is fitted again as each ends, and goes once it has been played out. */
export function followPlan(room: Room, before: Room): RoomEvent[] {
  const { plan, match, at } = room;
  if (!plan) return [];
  const hasStarted = isPlaying(room) && match?.number !== before.match?.number;
  if (!nextPlanned(room)) return room.champions || (hasStarted && canPlan(room.game)) ? [setPlan(null)] : [];
  if (hasStarted && match?.planned && plan.endsAt === null)
    return [setPlan({ ...plan, endsAt: at + plan.minutes * 60_000 })];
  return isPlaying(before) && !isPlaying(room) && before.match?.planned ? fitToTime(room, plan, at) : [];
}

function termsFor(room: Room): Terms | null {
  const { plan, game } = room;
  const next = nextPlanned(room);
  // The next game after an ending begins a new night, without this plan.
  if (!plan || next?.game !== game || (room.champions && plan.played > 0)) return null;
  const { rules } = GAMES[game];
  const players = Math.max(1, seating(room, LIMITS.people).length);
  const fit = rules.fit?.(next.minutes, players, { ...rules.defaults, ...room.settings[game] });
  const fitted = Object.entries(fit?.settings ?? {}).filter(([name]) => !next.chosen?.includes(name));
  return {
    game,
    settings: Object.fromEntries(fitted),
    planned: { lastRoundAt: fit?.lastRoundAt ?? 0, isFinal: plan.played === plan.games.length - 1 },
  };
}

/** The plan has no say as a game starts. All that it wants of the next is in the room beforehand, for every screen to show. */
export function setTerms(room: Room): RoomEvent[] {
  if (isPlaying(room) || (!room.plan && !room.terms)) return [];
  const terms = termsFor(room);
  return JSON.stringify(terms) === JSON.stringify(room.terms) ? [] : [{ type: 'termsSet', terms }];
}
