import type { Match, Person } from '@flipnight/protocol/room';
import type { GameId } from '@flipnight/protocol/tables';
import type { Seat } from '@flipnight/rules/game';
import { type ReactNode, use } from 'react';
import type { Cue } from './ui/sound.ts';
import type { Words } from './words/words.ts';

export interface TableProps<State> {
  readonly match: Match<State>;
  /** Null for anybody who is only watching. */
  readonly seat: Seat | null;
}

export interface SettingsProps<Settings> {
  readonly settings: Settings;
  readonly players: readonly Person[];
  readonly change: (changes: Partial<Settings>) => unknown;
}

export interface Telling<State> {
  readonly state: State;
  readonly seat: Seat | null;
  readonly name: (seat: Seat) => string;
  readonly w: Words;
}

/** What a room needs in order to show a game. */
export interface GameView<Settings = object, State = unknown, Event = unknown> {
  Table(props: TableProps<State>): ReactNode;
  Settings(props: SettingsProps<Settings>): ReactNode;
  /** Something for a guest who is new to the game to do in the lobby. */
  WarmUp?(): ReactNode;
  /** For a game that can be set up for one: the settings that let others in. */
  readonly together?: Partial<Settings>;
  /** Shown under the result. */
  Review(props: TableProps<State>): ReactNode;
  Rules(): ReactNode;
  /** An event as a line of the log, or null if it is too small to tell. `state` is that just after it. */
  describe(event: Event, telling: Telling<State>): string | null;
  cue(event: Event, seat: Seat | null): Cue | null;
  isMyMove(state: State, seat: Seat): boolean;
}

const LOADERS: Record<GameId, () => Promise<{ view: GameView }>> = {
  flip7: () => import('./flip7/view.ts'),
  'flip-hop': () => import('./flip-hop/view.ts'),
};

const loading = new Map<GameId, Promise<{ view: GameView }>>();

export function loadGame(game: GameId): Promise<{ view: GameView }> {
  const view = loading.get(game) ?? LOADERS[game]();
  loading.set(game, view);
  return view;
}

export const useGameView = (game: GameId): GameView => use(loadGame(game)).view;
