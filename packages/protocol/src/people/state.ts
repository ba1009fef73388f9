import type { BotLevel, Seat } from '@flipnight/rules/game';

export type PersonId = string;

export interface Profile {
  /** Empty once the host has struck it. */
  readonly name: string;
  readonly colour: number;
  readonly picture: number;
}

export interface Player extends Profile {
  readonly id: PersonId;
  readonly bot: BotLevel | null;
}

export interface Person extends Player {
  /** Somebody who has `left` stays only on the scoreboard. */
  readonly role: 'player' | 'spectator' | 'left';
  /** The server nodes through which they are connected. */
  readonly nodes: readonly string[];
  /** When their connections last changed. */
  readonly since: number;
  readonly wantsSeat: Seat | null;
  /** The person whose device they share. */
  readonly keeper: PersonId | null;
  /** Whether their screen has room for two to race. */
  readonly hasLargeScreen: boolean;
  /** Where the host has put them. */
  readonly team: number | null;
  /** One of a kept room's people who has not come tonight. */
  readonly isAbsent: boolean;
  /** In a lesson, so that the host can wait for them. */
  readonly isLearning: boolean;
}

export const NEWCOMER: Omit<Person, keyof Player | 'since'> = {
  role: 'player',
  nodes: [],
  wantsSeat: null,
  keeper: null,
  hasLargeScreen: false,
  team: null,
  isAbsent: false,
  isLearning: false,
};

export interface PeopleState {
  /** Whoever runs the room just now. */
  readonly host: PersonId;
  /** The real host, if they are away. They get the role back when they return. */
  readonly standsInFor: PersonId | null;
  /** In seat order. */
  readonly people: readonly Person[];
}

export type PersonChange = Partial<
  Pick<Person, keyof Profile | 'bot' | 'role' | 'wantsSeat' | 'keeper' | 'hasLargeScreen' | 'team' | 'isLearning'>
>;

export type PeopleEvent =
  | { readonly type: 'opened'; readonly id: string; readonly host: PersonId }
  | { readonly type: 'joined'; readonly player: Player }
  | { readonly type: 'changed'; readonly person: PersonId; readonly change: PersonChange }
  | { readonly type: 'connected'; readonly person: PersonId; readonly nodes: readonly string[] }
  /** Somebody who is `kept` stays in the list. A member who is `banned` is named, for the host. */
  | {
      readonly type: 'removed';
      readonly person: PersonId;
      readonly banned: boolean;
      readonly kept?: true;
      readonly was?: Player;
    }
  | { readonly type: 'reseated'; readonly person: PersonId; readonly place: number }
  | { readonly type: 'hostPassed'; readonly person: PersonId; readonly standsInFor?: PersonId };

export const isPresent = (person: Person): boolean => person.role !== 'left';

export const isConnected = (person: Person): boolean => person.nodes.length > 0;

export const isAway = (person: Person): boolean => person.bot === null && !isConnected(person);

export const isHereTonight = (person: Person): boolean => isPresent(person) && !person.isAbsent;

export const memberOf = (room: PeopleState, id: PersonId | null): Person | undefined =>
  room.people.find((person) => person.id === id && isPresent(person));

/** Somebody, and then those who share their device. */
export const onDeviceOf = (room: PeopleState, id: PersonId | null): Person[] =>
  room.people.filter((person) => id !== null && isPresent(person) && (person.id === id || person.keeper === id));

export const playerOf = ({ id, name, colour, picture, bot }: Player): Player => ({ id, name, colour, picture, bot });
