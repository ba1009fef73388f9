// All that leaves a challenge passes here, but for the ghosts that a run gives out.

import { CHALLENGE_MS, type Challenge, type Entry, entryOf, isOpen, WEEK } from '@flipnight/protocol/challenge/state';
import type { Board, ChallengeView, Inside } from '@flipnight/protocol/challenge/view';
import { replayId } from '@flipnight/protocol/history/replay-id';
import type { PersonId, Player } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { DAY_MS } from '@flipnight/protocol/run/days';
import { RUN_MATCH } from '../run/opening.ts';
import { runIdOf, todayIn } from './deals.ts';
import { type Ranked, ranked, weekOf } from './standings.ts';

export type ChallengeRoom = Room & { readonly challenge: Challenge };

export const challengerIn = ({ people }: Challenge, person: PersonId | undefined): Player | null =>
  people.find(({ id }) => id === person) ?? null;

export const isInside = ({ host, challenge }: ChallengeRoom, person: PersonId): boolean =>
  person === host || challengerIn(challenge, person) !== null;

function stateOf(entry: Entry | undefined, now: number): ChallengeView['own'] {
  if (!entry) return 'none';
  if (entry.isRemoved) return 'removed';
  return entry.splits ? 'finished' : isOpen(entry, now) ? 'playing' : 'lapsed';
}

/** Only somebody who can no longer play a deal may see how it went for others. */
export function maySee(room: ChallengeRoom, person: PersonId, day: string, now: number): boolean {
  const own = stateOf(entryOf(room.challenge, { person, day }), now);
  return isInside(room, person) && own !== 'playing' && (own !== 'none' || day < todayIn(room.challenge, now));
}

/** Each takes a hash to work out, and every open page of results wants them all. */
const replays = new WeakMap<Entry, string>();

function replayOf(challenge: Challenge, entry: Ranked['entry']): string {
  const id = replays.get(entry) ?? replayId(runIdOf(challenge, entry), RUN_MATCH, entry.replayKey);
  replays.set(entry, id);
  return id;
}

const boardOf = (challenge: Challenge, day: string): Board => ({
  lines: ranked(challenge, day).map(({ entry, place }) => ({
    person: entry.person,
    place,
    splits: entry.splits,
    replay: replayOf(challenge, entry),
  })),
  par: challenge.pars[day]?.splits ?? null,
});

function insideOf(room: ChallengeRoom, person: PersonId, day: string, now: number): Inside {
  const { challenge } = room;
  const entries = challenge.entries.filter((entry) => entry.day === day && !entry.isRemoved);
  const board = maySee(room, person, day, now) ? boardOf(challenge, day) : null;
  return {
    people: challenge.people,
    played: entries.map((entry) => entry.person),
    playing: entries.filter((entry) => isOpen(entry, now)).map((entry) => entry.person),
    board,
    week: challenge.timeZone ? weekOf(challenge, todayIn(challenge, now)) : null,
    rematch: challenge.rematch?.day === day ? challenge.rematch.link : null,
    hasFilter: room.options.filter,
    endsAt: challenge.playedAt + CHALLENGE_MS,
    mended: room.mended && now - room.mended.at < WEEK * DAY_MS ? room.mended : null,
  };
}

export const versionOf = (room: ChallengeRoom, asked: string | undefined, now: number): string =>
  [room.seq, todayIn(room.challenge, now), asked].join();

export function viewOf(room: ChallengeRoom, person: PersonId, asked: string | undefined, now: number): ChallengeView {
  const { challenge } = room;
  const { link, game, timeZone } = challenge;
  const today = todayIn(challenge, now);
  const day = (timeZone && asked) || today;
  const lines = ranked(challenge, today);
  return {
    version: versionOf(room, asked, now),
    id: room.id,
    link,
    game,
    timeZone,
    today,
    day,
    maker: challengerIn(challenge, room.host),
    leader: challengerIn(challenge, lines[0]?.entry.person),
    finished: lines.length,
    you: person,
    isMaker: person === room.host,
    own: stateOf(entryOf(challenge, { person, day }), now),
    open: challenge.entries
      .filter((entry) => entry.person === person && isOpen(entry, now))
      .map((entry) => ({ day: entry.day, run: runIdOf(challenge, entry), sinceMs: now - entry.at })),
    inside: isInside(room, person) ? insideOf(room, person, day, now) : null,
  };
}
