import type { Match, Person } from '@flipnight/protocol/room';
import type { Seat } from '@flipnight/rules/game';
import type { ReactNode } from 'react';
import type { IconName } from '../ui/Icon.tsx';
import type { Cue } from '../ui/sound.ts';
import type { Words } from '../words/words.ts';

export interface PlayProps<State> {
  readonly match: Match<State>;
  /** Null for anybody who is only watching. */
  readonly seat: Seat | null;
}

export interface SettingsProps<Settings> {
  readonly settings: Settings;
  readonly players: readonly Person[];
  readonly change: (changes: Partial<Settings>) => unknown;
}

export interface Telling<State, Own> {
  readonly state: State;
  readonly seat: Seat | null;
  readonly name: (seat: Seat) => string;
  readonly w: Own;
}

/** What a room needs in order to show a game. */
export interface GameView<Settings = object, State = unknown, Event = unknown, Own extends Words = Words> {
  useWords(): Own;
  Play(props: PlayProps<State>): ReactNode;
  Settings(props: SettingsProps<Settings>): ReactNode;
  /** Something for a guest who is new to the game to do in the lobby. */
  WarmUp?(): ReactNode;
  /** For a game that can be set up for one: the settings that let others in. */
  readonly together?: Partial<Settings>;
  /** Shown under the result. */
  Review(props: PlayProps<State>): ReactNode;
  Rules(): ReactNode;
  /** An event as a line of the log, or null if it is too small to tell. `state` is that just after it. */
  describe(event: Event, telling: Telling<State, Own>): string | null;
  cue(event: Event, seat: Seat | null): Cue | null;
  isMyMove(state: State, seat: Seat): boolean;
}

/** What the home page and the lobby say of a game. */
export interface About {
  readonly pitch: string;
  /** A name for each level. */
  readonly bots: readonly string[];
  score(score: number): string;
  /** The ways to play it on one's own, each started by one tap. */
  readonly alone: readonly { readonly label: string; readonly settings: object; readonly icon?: IconName }[];
  /** The records that `PersonalBest` keeps for it. */
  readonly bests: readonly { readonly record: string; readonly label: string; format(value: number): string }[];
}

/** The little of a game that every page loads, and the way to the rest. */
export interface GameBox {
  /** Drawn in a picture of 160 by 100. */
  readonly art: ReactNode;
  about(): Promise<{ useAbout(): About }>;
  view(): Promise<{ readonly view: GameView }>;
}
