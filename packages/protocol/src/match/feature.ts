import { item, update } from '@flipnight/rules/lists';
import type { Feature } from '../feature.ts';
import { GAME_IDS, GAME_LIST } from '../game-list.ts';
import { replayId } from '../history/replay-id.ts';
import { type PeopleEvent, type PeopleState, playerOf } from '../people/state.ts';
import { toReopen } from './reopening.ts';
import type { Match, MatchEvent, MatchState } from './state.ts';

const NO_PREDICTIONS: NonNullable<Match['predictions']> = { open: [], right: {} };

const inMatch =
  <Event>(change: (match: Match, event: Event) => Partial<Match>) =>
  ({ match }: MatchState, event: Event): Partial<MatchState> => ({
    match: match && { ...match, ...change(match, event) },
  });

export const match: Feature<MatchState, MatchEvent, PeopleState, PeopleEvent> = {
  blank: { game: item(GAME_IDS, 0), settings: {}, terms: null, match: null, reopenable: null },
  changes: {
    configured: (room, { game, settings }) => ({ game, settings: { ...room.settings, [game]: settings } }),
    termsSet: (_, { terms }) => ({ terms }),
    started: ({ people, ...room }, event) => ({
      match: event.match,
      reopenable: event.match.corrects ? toReopen(room) : null,
      people: people.map((person) =>
        person.wantsSeat === null && !person.isLearning ? person : { ...person, wantsSeat: null, isLearning: false },
      ),
    }),
    played: inMatch(({ game, state }, { event }) => ({ state: GAME_LIST[game].apply(state, event) })),
    seatTaken: inMatch(({ players }, { seat, player }) => ({ players: update(players, seat, () => player) })),
    paused: inMatch((_, { paused }) => ({ paused })),
    clockSet: inMatch((_, { clock }) => ({ clock })),
    readySet: inMatch((_, { ready }) => ({ ready })),
    seatAdded: inMatch(({ players }, { player }) => ({ players: [...players, player] })),
    predicted: inMatch(({ predictions = NO_PREDICTIONS }, { seat, question, option }) => ({
      predictions: { ...predictions, open: [...predictions.open, { seat, question, option }] },
    })),
    predictionsSettled: inMatch(({ predictions = NO_PREDICTIONS }, { question, right }) => ({
      predictions: {
        open: predictions.open.filter((each) => each.question !== question),
        right: {
          ...predictions.right,
          ...Object.fromEntries(right.map((seat) => [seat, (predictions.right[seat] ?? 0) + 1])),
        },
      },
    })),
    finished: ({ id, match }, { result, replayKey }) => ({
      match: match && { ...match, result, replay: replayId(id, match.number, replayKey) },
    }),
    cleared: (room) => ({ match: null, reopenable: toReopen(room) ?? room.reopenable }),
  },
  hears: {
    changed: inMatch(({ players }, { person, change }) => ({
      players: players.map((player) => (player.id === person ? playerOf({ ...player, ...change }) : player)),
    })),
  },
};
