import type { TileMove } from '@flipnight/rules/flip-hop/tiles';

export type Contender = 'flipnight' | 'colyseus' | 'relay';

export const SEATS = 4;
/** One move in this many is urgent. */
export const URGENT_EVERY = 20;

/** Told how many moves a seat has made, whenever a client learns of it. */
export type Seen = (seat: number, moves: number) => void;

export interface OpenTable {
  readonly id: string;
  /** Where there is a countdown, no move may be made until this resolves. */
  readonly racing?: Promise<void>;
  /** An urgent move is one that its player waits for. */
  move(seat: number, move: TileMove, movesBefore: number, isUrgent: boolean): void;
}

/** A server's client, behind the two things that the load needs of it. */
export interface Driver {
  openTable(urls: readonly string[], seenBy: (viewer: number) => Seen): Promise<OpenTable>;
  watch(url: string, id: string, seen: Seen): Promise<unknown>;
}

export const peerFile = (peer: Contender, file: string): URL => new URL(`../../peers/${peer}/${file}`, import.meta.url);
