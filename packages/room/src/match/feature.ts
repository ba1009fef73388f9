import { GAME_LIST } from '@flipnight/protocol/game-list';
import type { matchCommands } from '@flipnight/protocol/match/commands';
import type { Match, MatchEvent, MatchState } from '@flipnight/protocol/match/state';
import { isPlaying } from '@flipnight/protocol/match/state';
import type { PersonId } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { refuse } from '@flipnight/rules/game';
import type { Decision, RoomContext } from '../core/decision.ts';
import { CONNECTED, faceUp, fields, type Reader } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { about, memberIn } from '../core/route.ts';
import { settleClock } from '../people/presence.ts';
import { addSeat, reopen } from './corrections.ts';
import { answerSeat, askSeat, lapseRequests } from './latecomers.ts';
import { callLastRound, configure, goOn, play, start } from './playing.ts';
import { predictInPlay } from './predicting.ts';
import { markReady, settleReady } from './ready-check.ts';
import { dueInGame } from './schedule.ts';

const ofThisMatch =
  <Sent extends { readonly match: number }>(decide: (room: Room, command: Sent, context: RoomContext) => Decision) =>
  (room: Room, command: Sent, _: PersonId, context: RoomContext): Decision =>
    command.match === room.match?.number ? decide(room, command, context) : refuse(room.match ? 'stale' : 'noGame');

const routes: Routes<typeof matchCommands> = {
  play: {
    who: 'member',
    isRoutine: ({ match }, { move }) =>
      match !== null && GAME_LIST[match.game].routineMoves?.includes(Object(move).type) === true,
    decide: (room, command, by, context) => play(room, by, command, context),
  },
  ready: {
    who: 'member',
    decide: (room, { match }, by) => (match === room.match?.number ? markReady(room, by) : refuse('stale')),
  },
  askSeat: { who: 'member', decide: (room, { seat }, by) => askSeat(room, memberIn(room, by), seat) },
  answerSeat: { who: 'host', decide: about((room, person, { agreed }) => answerSeat(room, person, agreed)) },
  configure: { who: 'host', decide: (room, { game, settings }) => configure(room, game, settings) },
  start: { who: 'host', decide: (room, _, __, context) => start(room, context) },
  reopen: { who: 'host', decide: (room, { match }, _, context) => reopen(room, match, context) },
  addSeat: { who: 'host', decide: about((room, person, _, context) => addSeat(room, person, context)) },
  predictInPlay: {
    who: 'member',
    decide: (room, command, by) =>
      command.match === room.match?.number ? predictInPlay(room, by, command) : refuse('stale'),
  },
  goOn: { who: 'host', decide: ofThisMatch((room, _, context) => goOn(room, context)) },
  pause: {
    who: 'host',
    decide: ofThisMatch((room, { paused }) => (isPlaying(room) ? [{ type: 'paused', paused }] : refuse('noGame'))),
  },
  lastRound: { who: 'host', decide: ofThisMatch((room, _, context) => callLastRound(room, context)) },
  end: { who: 'host', decide: ofThisMatch(() => [{ type: 'cleared' }]) },
};

const REPLAYED: readonly Reader[] = [...CONNECTED, 'replay'];

const matchFields = fields<Match>({
  number: REPLAYED,
  game: REPLAYED,
  players: REPLAYED,
  state: REPLAYED,
  clock: REPLAYED,
  paused: REPLAYED,
  result: REPLAYED,
  ready: REPLAYED,
  teams: REPLAYED,
  corrects: REPLAYED,
  planned: REPLAYED,
  predictions: REPLAYED,
  replay: CONNECTED,
});

const shownMatch = (match: Match, reader: Reader): Match => faceUp(matchFields(match, reader));
const ifAny = (match: Match | null, reader: Reader): Match | null => match && shownMatch(match, reader);

export const match: Feature<MatchState, MatchEvent> = {
  routes,
  after: [lapseRequests, settleReady, (room) => settleClock(room, room.at)],
  due: dueInGame,
  afterJump: ({ match }, jump) =>
    match?.clock.is === 'running'
      ? [{ type: 'clockSet', clock: { is: 'running', behind: match.clock.behind + jump } }]
      : [],
  shares: {
    state: {
      game: [...CONNECTED, 'stranger'],
      settings: CONNECTED,
      terms: CONNECTED,
      match: { to: CONNECTED, as: ifAny },
      reopenable: { to: CONNECTED, as: ifAny },
    },
    events: {
      started: { to: REPLAYED, as: (event, reader) => ({ ...event, match: shownMatch(event.match, reader) }) },
      played: { to: REPLAYED, as: faceUp },
      seatTaken: REPLAYED,
      seatAdded: REPLAYED,
      predicted: REPLAYED,
      predictionsSettled: REPLAYED,
      clockSet: REPLAYED,
      finished: REPLAYED,
      configured: CONNECTED,
      termsSet: CONNECTED,
      paused: CONNECTED,
      readySet: CONNECTED,
      cleared: CONNECTED,
    },
  },
};
