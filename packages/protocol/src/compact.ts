// The least that a race's moves can be sent in, for a connection that asks. Numbers are in base 36.

import type { Short } from '@flipnight/rules/game';
import { GAME_LIST, type GameId } from './game-list.ts';
import type { Commit, Room } from './room.ts';

const BASE = 36;
/** An id is the sender's own choice, so one that could pass for a separator goes the long way. */
const PLAIN_ID = /^[\w-]*$/;

/** Null unless the room, as it stands after the commit or later, tells all the rest of it. */
function shortOf({ match }: Room, { seq, at, by, id = '', events }: Commit): Short | null {
  const [only] = events;
  if (match?.clock.is !== 'running' || seq <= match.number || events.length > 1 || only?.type !== 'played') return null;
  const short = GAME_LIST[match.game].shorthand?.make(only.event);
  if (!short || !PLAIN_ID.test(id)) return null;
  return at === match.clock.behind + short[2] && (!by || by === match.players[short[0]]?.id) ? short : null;
}

/** "SEQ TIME SEAT MOVE", with " ID" for whoever sent it, and ";" between commits. Null if any needs the plain form. */
export function makeCompactCommits(room: Room, commits: readonly Commit[], hasIds: boolean): string | null {
  const texts: string[] = [];
  for (const commit of commits) {
    const short = shortOf(room, commit);
    if (!short) return null;
    const [seat, move, at] = short;
    const id = hasIds && commit.id ? ` ${commit.id}` : '';
    texts.push(`${commit.seq.toString(BASE)} ${at.toString(BASE)} ${seat.toString(BASE)} ${move}${id}`);
  }
  return texts.join(';');
}

/** `room` is as it stands just before them. */
export const parseCompactCommits = ({ match }: Room, text: string): Commit[] =>
  text.split(';').map((commit) => {
    const [seq = '', time = '', place = '', move = '', id] = commit.split(' ');
    const [at, seat] = [Number.parseInt(time, BASE), Number.parseInt(place, BASE)];
    return {
      seq: Number.parseInt(seq, BASE),
      at: match?.clock.is === 'running' ? match.clock.behind + at : 0,
      ...(id && { by: match?.players[seat]?.id, id }),
      events: [{ type: 'played', event: match && GAME_LIST[match.game].shorthand?.parse([seat, move, at]) }],
    };
  });

/** "ID MATCH MOVE". Null if the game has no short way to say it. */
export function makeCompactMove(game: GameId, id: string, match: number, move: object): string | null {
  const short = PLAIN_ID.test(id) && GAME_LIST[game].shorthand?.makeMove(move);
  return short ? `${id} ${match.toString(BASE)} ${short}` : null;
}

/** The `play` command that it stands for, which has yet to be checked. Of any other text, only the id is read. */
export function parseCompactMove(game: GameId | undefined, text: unknown): object | null {
  if (typeof text !== 'string') return null;
  const [, id, match = '', move = ''] = /^(\S+) ([0-9a-z]+) (\S+)$/.exec(text) ?? [];
  if (!id) return { id: text.split(' ', 1)[0] };
  return {
    id,
    type: 'play',
    match: Number.parseInt(match, BASE),
    move: (game && GAME_LIST[game].shorthand?.parseMove(move)) ?? {},
  };
}
