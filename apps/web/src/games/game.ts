import type { Match } from '@flipnight/protocol/match/state';
import type { Person, PersonId, Player } from '@flipnight/protocol/people/state';
import type { Predictions, Question, Seat } from '@flipnight/rules/game';
import type { Trace } from '@flipnight/rules/run';
import type { ComponentType, ReactNode } from 'react';
import type { IconName } from '../ui/Icon.tsx';
import type { Tune } from '../ui/music.ts';
import type { Sound } from '../ui/sound.ts';
import type { PartyWords } from '../words/party/words.ts';

export interface PlayProps<State> {
  readonly match: Match<State>;
  /** Null for anybody who is only watching. */
  readonly seat: Seat | null;
  /** That seat, and those of the others who play on this device. */
  readonly seats?: readonly Seat[];
}

export interface PageProps {
  /** Leaves the page for a game alone. */
  readonly play: (settings: object) => void;
  readonly Frame: ComponentType<{ readonly title: string; readonly beside?: ReactNode; readonly children: ReactNode }>;
}

export interface HelpProps<Settings> extends SettingsProps<Settings> {
  readonly person: PersonId;
}

export interface SettingsProps<Settings> {
  readonly settings: Settings;
  readonly players: readonly Person[];
  readonly change: (changes: Partial<Settings>) => unknown;
}

export interface Narration<State, Own> {
  readonly state: State;
  readonly seat: Seat | null;
  readonly name: (seat: Seat) => string;
  readonly w: Own;
}

/** What the big screen says of an event: the fact, and remarks of which one not yet used may follow it. */
export interface Remark {
  readonly fact: string;
  readonly quips?: readonly string[];
  /** Where time is short, the weightier is told. */
  readonly weight: number;
  /** The game's own picture has these words already, so they are only spoken. */
  readonly isOnScreen?: boolean;
}

/** What led up to an event: the state before it, and the latest events that this screen has seen. */
export interface Past<State, Event> {
  readonly before: State;
  readonly earlier: readonly Event[];
}

export interface Prize {
  readonly seat: Seat;
  readonly title: string;
  readonly why: string;
}

/** One picture of the loop that teaches a game while people gather. */
export interface Slide {
  readonly title: string;
  readonly picture: ReactNode;
}

/** One of two runs that are being compared. */
export interface Compared extends Trace {
  readonly player: Player;
}

/** What a room needs in order to show a game. */
export interface GameView<Settings = object, State = unknown, Event = unknown, Own extends PartyWords = PartyWords> {
  useWords(): Own;
  Play(props: PlayProps<State>): ReactNode;
  /** For the big screen, which otherwise shows `Play`. */
  Show?(props: { readonly match: Match<State> }): ReactNode;
  Settings(props: SettingsProps<Settings>): ReactNode;
  /** One player's handicap: the host's controls, and a few words on it for all. `behind` is for evening up. */
  Help?(props: HelpProps<Settings>): ReactNode;
  helpLine?(settings: Settings, person: PersonId, behind: number, w: Own): string | null;
  isLastRound?(state: State): boolean;
  readonly predictions?: Predictions<State, Event> & {
    ask(question: Question, w: Own): string;
    /** What each kind of answer is worth. */
    scoring(w: Own): string;
    /** With none, the options are seats. */
    optionName?(question: Question, option: string, narration: Narration<State, Own>): string | null;
  };
  /** The button that opens a lesson, for somebody who is new to the game. */
  WarmUp?(props: { readonly className?: string }): ReactNode;
  /** A class for the page's root, which sets the game's colours and backdrop. */
  readonly stage?: string;
  /** For a game that can be set up for one: the settings that let others in. */
  readonly settingsForFriends?: Partial<Settings>;
  /** For the menu: choices that belong to this device. */
  Preferences?(props: object): ReactNode;
  /** What the ending itself shows of the game: its best moment, or for somebody alone, how they did. */
  Highlight(props: PlayProps<State>): ReactNode;
  /** One tap from the ending. */
  Review(props: PlayProps<State>): ReactNode;
  /** Where two runs on one deal parted. */
  Parting?(props: { readonly runs: readonly [Compared, Compared] }): ReactNode;
  /** Gives its children a line on how well a finished run was played: undefined while that is being worked out. */
  RunNote?(props: { readonly match: Match<State>; children(note: string | null | undefined): ReactNode }): ReactNode;
  /** Something to do with no room, at the address that its box gives. */
  Page?(props: PageProps): ReactNode;
  /** Given a room's settings, it tells the rules as they are played there. */
  Rules(props: { readonly settings?: Settings }): ReactNode;
  /** An event as a line of the log, or null if it is too small to tell. `state` is that just after it. */
  describe(event: Event, narration: Narration<State, Own>): string | null;
  comment?(event: Event, narration: Narration<State, Own>, past: Past<State, Event>): Remark | null;
  /** How things stand, for a big screen that has heard nothing worth a comment lately. */
  recap?(narration: Narration<State, Own>): string | null;
  /** For an event whose outcome is kept back a moment: the sound of it coming. */
  suspense?(event: Event): { readonly cue: Sound } | null;
  cue(event: Event, seat: Seat | null, state: State): Sound | null;
  readonly music?: {
    readonly tune: Tune;
    /** From 0 to 1, or null for silence. */
    tension(state: State): number | null;
  };
  prizes?(state: State, w: Own): readonly Prize[];
  slides?(w: Own): readonly Slide[];
  /** Left out of a game that waits for nobody in particular. */
  isMyMove?(state: State, seat: Seat): boolean;
}

/** A way to play on one's own, started by one tap: a game with some settings, or a page. */
export type WayAlone = {
  readonly label: string;
  readonly group: 'everyDay' | 'practice' | 'children';
  readonly icon: IconName;
} & ({ readonly settings: object } | { readonly path: string });

type Splits = Trace['splits'];

/** How a game's runs are told. */
export interface RunWords {
  /** Its daily's address, and what the ids of its rooms in a browser begin with. Both are stored. */
  readonly daily: { readonly title: string; readonly path: string; readonly room: string };
  readonly aim: string;
  /** What to know before beginning. */
  readonly caution?: string;
  /** The one figure that a run is known by, such as its rounds. Lower is better. */
  figureOf(splits: Splits): number;
  figure(value: number): string;
  /** That figure, with whatever breaks a tie. */
  result(splits: Splits): string;
  /** How wide a bar is, in somebody's spread of figures. */
  readonly step: number;
  readonly splitsTitle: string;
  split(value: number): string;
  againstPar(own: Splits, par: Splits): string;
  /** For each round: 1 for well, 0 for middling, -1 for badly. It must tell nothing of the deal. */
  story(own: Splits, par: Splits): number[];
  readonly storyKey: string;
}

/** What the home page and the lobby say of a game. */
export interface About {
  readonly pitch: string;
  /** For its box: who it suits, and about how long it takes. */
  readonly suits: string;
  readonly minutes: number;
  /** How the night's story tells the game's feat. */
  readonly feat?: { readonly title: string; readonly isMishap?: boolean; line(name: string, figure: number): string };
  /** For a game with no box on the home page: the button that starts it instead. */
  readonly startedBy?: string;
  /** What the host is told that a move with text in it is, while it waits for approval. */
  readonly typedMove?: string;
  /** A name for each level. */
  readonly bots: readonly string[];
  score(score: number): string;
  readonly alone: readonly WayAlone[];
  /** For a game that has a daily and challenges. */
  readonly runs?: RunWords;
  /** Its settings where nobody else is waiting. */
  readonly againstBots?: object;
  /** The records that `PersonalBest` keeps for it. */
  readonly bests: readonly { readonly record: string; readonly label: string; format(value: number): string }[];
}

/** The little of a game that every page loads, and the way to the rest. */
export interface GameBox {
  /** Drawn in a picture of 160 by 100. */
  readonly Cover: ComponentType;
  /** The address of the page that is its view's `Page`. */
  readonly page?: string;
  readonly designers?: readonly string[];
  about(): Promise<{ useAbout(): About }>;
  view(): Promise<{ readonly view: GameView }>;
}
