import type { Feat, Result, Seat } from '@flipnight/rules/game';
import type { GameId } from '../game-list.ts';
import type { PersonId, Player } from '../people/state.ts';

/** A game's clock is the server's, less the time that the game has spent paused, unattended or down. */
export type Clock =
  { readonly is: 'running'; readonly behind: number } | { readonly is: 'stopped'; readonly at: number };

export interface Match<State = unknown> {
  /** The sequence number of the commit that started it. */
  readonly number: number;
  readonly game: GameId;
  readonly players: readonly Player[];
  readonly state: State;
  readonly clock: Clock;
  readonly paused: boolean;
  readonly result: Result | null;
  /** Its replay's id, once it has finished. */
  readonly replay?: string;
  /** During a ready check: those who are. */
  readonly ready: readonly PersonId[] | null;
  /** Each seat's team. */
  readonly teams?: readonly number[];
  /** The finished game that this one reopens. */
  readonly corrects?: number;
  /** In a planned night: when on its clock the last round is called, and whether it is the final. */
  readonly planned?: { readonly lastRoundAt: number; readonly isFinal: boolean };
  /** Those of players who are out of the round: the ones that are open, and how many each seat has had right. */
  readonly predictions?: { readonly open: readonly Prediction[]; readonly right: Readonly<Record<Seat, number>> };
}

export interface Prediction {
  readonly seat: Seat;
  readonly question: string;
  readonly option: string;
}

/** What holds for the next game alone, over the room's own settings. It stands until that game is over. */
export interface Terms extends Required<Pick<Match, 'game' | 'planned'>> {
  readonly settings: object;
}

export interface MatchState {
  /** The next to be played. */
  readonly game: GameId;
  readonly settings: Readonly<Partial<Record<GameId, object>>>;
  readonly terms: Terms | null;
  readonly match: Match | null;
  /** The last game, once it has left the screen, while it can still be reopened. */
  readonly reopenable: Match | null;
}

export type MatchEvent =
  | { readonly type: 'configured'; readonly game: GameId; readonly settings: object }
  | { readonly type: 'termsSet'; readonly terms: Terms | null }
  | { readonly type: 'started'; readonly match: Match }
  | { readonly type: 'played'; readonly event: unknown }
  | { readonly type: 'seatTaken'; readonly seat: Seat; readonly player: Player }
  | { readonly type: 'seatAdded'; readonly player: Player }
  | ({ readonly type: 'predicted' } & Prediction)
  | { readonly type: 'predictionsSettled'; readonly question: string; readonly right: readonly Seat[] }
  | { readonly type: 'paused'; readonly paused: boolean }
  | { readonly type: 'clockSet'; readonly clock: Clock }
  | { readonly type: 'readySet'; readonly ready: readonly PersonId[] | null }
  | {
      readonly type: 'finished';
      readonly result: Result;
      /** By seat, for the night's scoreboard. */
      readonly points: readonly number[];
      readonly replayKey: string;
      readonly feats?: readonly Feat[];
    }
  | { readonly type: 'cleared' };

export const termsOf = ({ terms }: MatchState, game: GameId): Terms | null => (terms?.game === game ? terms : null);

/** The settings that a game is played with if it starts now, and so those that every screen shows. */
export const settingsFor = (room: MatchState, game: GameId): object => ({
  ...room.settings[game],
  ...termsOf(room, game)?.settings,
});

export const isPlaying = ({ match }: MatchState): boolean => match !== null && match.result === null;

export function seatOf({ match }: MatchState, id: PersonId | null): Seat | null {
  const seat = match?.players.findIndex((player) => player.id === id) ?? -1;
  return seat < 0 ? null : seat;
}

export const gameTime = (clock: Clock, now: number): number => (clock.is === 'running' ? now - clock.behind : clock.at);

const FEW_PLAYERS = 8;

/** Among more players than this, a phone can neither show everybody nor take their moves one by one. */
export const isCrowded = (players: number): boolean => players > FEW_PLAYERS;
