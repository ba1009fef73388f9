// Records of earlier formats are given today's shape as they are read, so nothing past here knows of any other.

import type { StrikeMark } from '@flipnight/protocol/chat/state';
import { GAMES } from '@flipnight/protocol/games';
import { replayId } from '@flipnight/protocol/history/replay-id';
import type { Keeping, Merge } from '@flipnight/protocol/history/state';
import type { Match } from '@flipnight/protocol/match/state';
import { addTotals, bestLines, counted, NO_TOTALS, totalsOfLine } from '@flipnight/protocol/night/results';
import type { GameResult, Options, ResultLine, Totals } from '@flipnight/protocol/night/state';
import type { Person, PersonId, Player } from '@flipnight/protocol/people/state';
import { NEWCOMER, playerOf } from '@flipnight/protocol/people/state';
import type { Commit, Room, RoomEvent } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';

/** What format 1's snapshots had. Format 2 left out whatever else had never been set. */
export const ALWAYS_STORED = [
  'id',
  'seq',
  'at',
  'links',
  'host',
  'people',
  'game',
  'settings',
  'options',
  'match',
  'past',
  'chat',
  'banned',
  'struck',
] as const;

/** Format 1 stored only a game's winner, and no format before 4 its replay's id. */
type OldResult = Pick<GameResult, 'number' | 'game' | 'at'> & Partial<GameResult> & { readonly winner?: Player };

interface OldRoom extends Omit<Room, 'people' | 'options' | 'past' | 'struck' | 'keeping'> {
  readonly people: readonly (Person & Partial<Totals>)[];
  readonly options: Options & { readonly keep?: boolean };
  readonly past: readonly OldResult[];
  readonly struck: readonly number[];
  readonly keeping?: (Keeping & { readonly merges: readonly Merge[] }) | null;
  /** In format 3: what each entry had from those of tonight's games that `past` no longer listed. */
  readonly carried?: Readonly<Record<PersonId, Totals>>;
}

export function upgradeResult({ winner, lines = [], ...stored }: OldResult, room: string): GameResult {
  const result = { night: 0, replay: replayId(room, stored.number, ''), lines, ...stored };
  return winner && lines.length === 0
    ? { ...result, lines: [{ ...winner, place: 1, score: 0, points: 0 }], isPartial: true }
    : result;
}

/** A bare hash does not say whether it was made of a name, of a text or of either, so it stands for all of them. */
const upgradeMark = (hash: number): StrikeMark[] =>
  (['name', 'text'] as const).flatMap((of) => ['', `${of}\n`].map((salt) => ({ of, salt, hash })));

function upgradeMatch(match: Match, format: number): Match {
  const upgrade = format === 1 ? GAMES[match.game].rules.upgrade : undefined;
  return { ...match, ready: match.ready ?? null, state: upgrade?.state(match.state) ?? match.state };
}

/** The lines of tonight's results that the old running totals hold. Format 3's held only what `past` could not tell. */
function linesCounted(room: Room, unlisted: readonly GameResult[], format: number): ResultLine[] {
  const standing = counted(room.past, room).filter(({ countsFor }) => countsFor !== 'nothing');
  return room.past.flatMap((result) => {
    if (result.night !== room.night) return [];
    if (format < 3 || result.isPartial) return result.lines;
    return unlisted.includes(result) && standing.some(({ number }) => number === result.number)
      ? bestLines(room, result.lines)
      : [];
  });
}

/** Whatever the running totals hold that no result explains. */
function openingResult(room: Room, totals: (id: PersonId) => Totals, explained: readonly ResultLine[]): GameResult[] {
  const lines = room.people.flatMap((person) => {
    const left = explained
      .filter(({ id }) => id === person.id)
      .reduce((sum, line) => addTotals(sum, totalsOfLine(line), -1), totals(person.id));
    return left.games > 0 ? [{ ...playerOf(person), place: 0, score: 0, ...left }] : [];
  });
  const { game, night, past, at } = room;
  return lines.length > 0
    ? [{ number: 0, game, night, at: past[0]?.at ?? at, replay: null, lines, isPartial: true }]
    : [];
}

/** `filed` are the results that a kept room has in a log of their own. */
export function upgradeRoom(stored: object, format: number, filed: readonly object[] = []): Room {
  if (format > 3) return { ...BLANK_ROOM, ...stored };
  const {
    carried,
    keeping,
    options: { keep: _, ...options },
    ...old
  } = stored as OldRoom;
  const { merges = [], ...kept } = keeping ?? {};
  const finished = (match: Match | null = null): Match | null =>
    match && { ...upgradeMatch(match, format), ...(match.result && { replay: replayId(old.id, match.number, '') }) };
  const unlisted = (filed as OldResult[])
    .filter(({ night, number }) => night === (old.night ?? 0) && number < (old.past[0]?.number ?? 0))
    .map((result) => upgradeResult(result, old.id));
  const room: Room = {
    ...BLANK_ROOM,
    ...old,
    merges,
    keeping: keeping ? (kept as Keeping) : null,
    options: { ...BLANK_ROOM.options, ...options },
    people: old.people.map(({ points: _, wins: __, games: ___, ...person }) => ({ ...NEWCOMER, ...person })),
    past: [...unlisted, ...old.past.map((result) => upgradeResult(result, old.id))],
    appointment: old.nextDate ? { at: old.nextDate, first: old.nextDate, sequence: 0 } : null,
    struck: old.struck.flatMap(upgradeMark),
    match: finished(old.match),
    reopenable: finished(old.reopenable),
    // A renewal used to keep every big screen that there had ever been. Those that have the new code get in by it.
    ...(old.renewed && { screens: [] }),
  };
  const totalsOf = (id: PersonId): Totals => {
    const {
      points = 0,
      wins = 0,
      games = 0,
    } = carried ? (carried[id] ?? NO_TOTALS) : (old.people.find((person) => person.id === id) ?? NO_TOTALS);
    return { points, wins, games };
  };
  return { ...room, past: [...openingResult(room, totalsOf, linesCounted(room, unlisted, format)), ...room.past] };
}

type OldEvent =
  | Exclude<RoomEvent, { type: 'struck' | 'optionsSet' | 'keepingSet' }>
  | { readonly type: 'struck'; readonly mark: number }
  | { readonly type: 'optionsSet'; readonly options: Partial<OldRoom['options']> }
  | { readonly type: 'keepingSet'; readonly change: Partial<NonNullable<OldRoom['keeping']>> | null };

function upgradeEvent(stored: OldEvent, format: number): RoomEvent {
  switch (stored.type) {
    case 'started':
      return { ...stored, match: upgradeMatch(stored.match, format) };
    case 'played':
      return format > 1
        ? stored
        : {
            ...stored,
            event: Object.values(GAMES).reduce((old, { rules }) => rules.upgrade?.event(old) ?? old, stored.event),
          };
    case 'finished':
      return {
        ...stored,
        replayKey: stored.replayKey ?? '',
        points: stored.result.scores.map((_, seat) => stored.points?.[seat] ?? 0),
      };
    case 'struck':
      return { type: 'struck', marks: upgradeMark(stored.mark) };
    case 'optionsSet': {
      const { keep: _, ...options } = stored.options;
      return { type: 'optionsSet', options };
    }
    case 'keepingSet':
      if (!stored.change) return { type: 'unkept' };
      return stored.change.merges
        ? { type: 'mergesSet', merges: stored.change.merges }
        : { type: 'keepingSet', change: stored.change };
    default:
      return stored;
  }
}

export const upgradeCommit = (stored: Commit, format: number): Commit =>
  format > 3 ? stored : { ...stored, events: stored.events.map((event) => upgradeEvent(event as OldEvent, format)) };
