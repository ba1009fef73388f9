import { item } from '@flipnight/rules/lists';
import type { Feature } from '../feature.ts';
import type { HistoryEvent } from '../history/state.ts';
import { LIMITS } from '../limits.ts';
import type { MatchEvent, MatchState } from '../match/state.ts';
import type { Identities } from '../people/identity.ts';
import { championsTonight, linesOf } from './scoreboard.ts';
import type { GameResult, NightEvent, NightState } from './state.ts';
import { PRINTED_RULES } from './state.ts';

/** Tonight's scoreboard needs all of tonight's results, but those of games that were played alone. */
const trimmed = (results: readonly GameResult[], tonight: number): GameResult[] =>
  results.filter(
    ({ night, lines, isPartial }, index) =>
      index >= results.length - LIMITS.pastGames || (night === tonight && (lines.length > 1 || isPartial)),
  );

export const night: Feature<NightState, NightEvent, Identities & MatchState, MatchEvent | HistoryEvent> = {
  blank: {
    options: { locked: false, hideCode: false, chat: true, reactions: true, ...PRINTED_RULES },
    night: 0,
    past: [],
    champions: null,
  },
  changes: {
    optionsSet: (room, { options }) => ({ options: { ...room.options, ...options } }),
    nightEnded: (_, { champions }) => ({ champions }),
    nightResumed: () => ({ champions: null }),
    nightBegan: ({ seq }) => ({ night: seq, champions: null }),
  },
  hears: {
    finished({ match, at, past, night }, { result, points, feats = [] }) {
      if (!match) return {};
      const { number, game, players, corrects, replay = null } = match;
      const latest: GameResult = {
        number,
        game,
        at,
        replay,
        night: past.find((earlier) => earlier.number === corrects)?.night ?? night,
        lines: linesOf(players, result, points),
        ...(corrects && { corrects }),
        ...(feats.length > 0 && { deeds: feats.map(({ seat, ...feat }) => ({ ...feat, by: item(players, seat).id })) }),
      };
      return { past: trimmed([...past, latest], night) };
    },
    // A merge can leave no game that counts, and so no night to have ended.
    mergesSet: (room) => ({ champions: room.champions && championsTonight(room) }),
  },
};
