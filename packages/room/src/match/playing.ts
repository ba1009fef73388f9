import { type CommandOf, parse } from '@flipnight/protocol/commands';
import type { GameId } from '@flipnight/protocol/game-list';
import { GAMES } from '@flipnight/protocol/games';
import { LIMITS } from '@flipnight/protocol/limits';
import { mayActFor, seating } from '@flipnight/protocol/match/seating';
import type { Match } from '@flipnight/protocol/match/state';
import { gameTime, isPlaying, seatOf, settingsFor, termsOf } from '@flipnight/protocol/match/state';
import { teamsOf, winsBehind } from '@flipnight/protocol/night/lineup';
import { pointsFor } from '@flipnight/protocol/night/scoreboard';
import type { PersonId } from '@flipnight/protocol/people/state';
import { playerOf } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { type GameContext, isRefusal, placesOf, type Refusal, refuse } from '@flipnight/rules/game';
import { item, range, sum } from '@flipnight/rules/lists';
import { historyLength } from '../core/decide.ts';
import type { Decision, RoomContext } from '../core/decision.ts';
import { hold, isHeldFrom } from '../moderation/holding.ts';
import { screenSettings, screenText } from '../moderation/screening.ts';
import { settlePredictions } from './predicting.ts';

export function gameContext(
  { options }: Room,
  { clock, players }: Pick<Match, 'clock' | 'players'>,
  context: RoomContext,
): GameContext {
  return {
    hasAudience: options.audience && options.audienceVotes,
    now: gameTime(clock, context.now),
    random: context.random,
    roundTrip: (seat) => context.roundTrip(item(players, seat).id),
    isBot: (seat) => item(players, seat).bot !== null,
  };
}

export function configure(room: Room, game: GameId, changes: object = {}): Decision {
  if (isPlaying(room)) return refuse('gameOn');
  const settings = parse(GAMES[game].settings, { ...GAMES[game].rules.defaults, ...room.settings[game], ...changes });
  return isRefusal(settings)
    ? settings
    : [{ type: 'configured', game, settings: screenSettings(room, settings.value) }];
}

const READY_CHECK: RoomEvent = { type: 'readySet', ready: [] };

export function start(room: Room, context: RoomContext): Decision {
  if (isPlaying(room)) return refuse('gameOn');
  const lines = sum(room.past.map((result) => (result.night === room.night ? result.lines.length : 0)));
  if (historyLength(room) >= LIMITS.commits || lines >= LIMITS.linesANight) return refuse('historyFull');
  const { rules } = GAMES[room.game];
  const settings = { ...rules.defaults, ...settingsFor(room, room.game) };
  const planned = termsOf(room, room.game)?.planned;
  const { least, most } = rules.seats(settings);
  const people = seating(room, most);
  const players = people.map(playerOf);
  if (players.length < least) return refuse('tooFewPlayers');
  // Each game's clock starts at 0, which keeps the times in its events short.
  const clock = { is: 'running', behind: context.now } as const;
  const ids = players.map(({ id }) => id);
  const teams = teamsOf(room, people);
  const state = rules.start(settings, ids, gameContext(room, { clock, players }, context), {
    teams,
    behind: room.options.evenUp ? winsBehind(room, people) : undefined,
  });
  const { readyCheck } = room.options;
  return [
    {
      type: 'started',
      match: {
        number: room.seq + 1,
        game: room.game,
        players,
        state,
        clock,
        paused: false,
        result: null,
        ready: null,
        ...(teams && { teams }),
        ...(planned && { planned }),
      },
    },
    ...(readyCheck !== 'off' && rules.roundOf ? [READY_CHECK] : []),
  ];
}

/** A game's events as the room's, with the result if they end it, or a ready check if they begin a round. */
export function played(
  room: Room,
  match: Match,
  events: readonly unknown[] | Refusal<string>,
  { random }: RoomContext,
): Decision {
  if (isRefusal(events)) return events;
  const { game } = match;
  const { rules } = GAMES[game];
  const state = events.reduce(rules.apply, match.state);
  const result = rules.result(state);
  const wrapped = [
    ...events.map((event): RoomEvent => ({ type: 'played', event })),
    ...settlePredictions(match, events),
  ];
  if (!result)
    return room.options.readyCheck === 'each' && rules.roundOf?.(state) !== rules.roundOf?.(match.state)
      ? [...wrapped, READY_CHECK]
      : wrapped;
  const weight = match.players.length === 1 ? 0 : match.planned?.isFinal ? 2 : 1;
  const [feat] = [...(rules.feats?.(state) ?? [])].sort((a, b) => b.weight - a.weight);
  const kept = rules.nextSettings?.(state);
  return [
    ...wrapped,
    {
      type: 'finished',
      result,
      points: placesOf(result).map((place) => pointsFor(place) * weight),
      replayKey: range(6)
        .map(() => random(0x10000).toString(16).padStart(4, '0'))
        .join(''),
      ...(feat && { feats: [feat] }),
    },
    ...(kept ? [{ type: 'configured', game, settings: { ...room.settings[game], ...kept } } as const] : []),
  ];
}

export function play(
  room: Room,
  by: PersonId,
  command: Pick<CommandOf<'play'>, 'match' | 'move' | 'as'>,
  context: RoomContext,
  isApproved = false,
): Decision {
  const { match } = room;
  if (!match || match.result) return refuse('noGame');
  if (match.number !== command.match) return refuse('stale');
  const { as = by } = command;
  if (!mayActFor(room, by, as)) return refuse('notYours');
  const seat = seatOf(room, as);
  if (seat === null) return refuse('notSeated');
  if (match.paused || match.ready) return refuse(match.paused ? 'paused' : 'wrongPhase');
  const { rules, move: schema } = GAMES[match.game];
  const parsed = parse(schema, command.move);
  const move = isRefusal(parsed) ? parsed : screenText(room, parsed.value as object);
  if (isRefusal(move)) return move;
  const { value } = move;
  const events = rules.decide(match.state, seat, value, gameContext(room, match, context));
  if (isRefusal(events) || !('text' in value) || isApproved || !isHeldFrom(room, by))
    return played(room, match, events, context);
  return hold(room, {
    by: as,
    kind: 'move',
    forHost: { text: String(value.text), play: { match: match.number, move: value } },
  });
}

export function callLastRound(room: Room, context: RoomContext): Decision {
  const { match } = room;
  return match && !match.result
    ? played(room, match, GAMES[match.game].rules.callLastRound?.(match.state) ?? [], context)
    : refuse('noGame');
}

/** Ends a ready check, or a wait for somebody's answer, as if its time were up. */
export function goOn(room: Room, context: RoomContext): Decision {
  const { match } = room;
  if (!match || match.result) return [];
  if (match.ready) return [{ type: 'readySet', ready: null }];
  if (match.paused) return refuse('paused');
  const { rules } = GAMES[match.game];
  const isWaiting = Boolean(rules.waitsFor?.(match.state).length);
  return isWaiting ? played(room, match, rules.expire(match.state, gameContext(room, match, context)), context) : [];
}
