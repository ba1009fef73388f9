import type { PersonId, Player } from '@flipnight/protocol/people/state';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import type { Result } from '@flipnight/rules/game';

// What an evening should come to, worked out as plainly as can be, and with none of the product's own sums.

export interface ModelLine {
  readonly id: PersonId;
  readonly isBot: boolean;
  readonly place: number;
  readonly points: number;
}

export interface ModelGame {
  readonly number: number;
  readonly night: number;
  readonly season: number;
  readonly lines: readonly ModelLine[];
}

export interface Model {
  games: ModelGame[];
  /** Pairs of entries that are one person. */
  merges: (readonly [PersonId, PersonId])[];
  night: number;
  season: number;
  hasEnded: boolean;
  arrivals: number;
  /** What the game in play is worth, by what the screens said of it before it started. */
  weight: number;
}

export const freshModel = (): Model => ({
  games: [],
  merges: [],
  night: 0,
  season: 1,
  hasEnded: false,
  arrivals: 0,
  weight: 1,
});

/** The same name for all the entries of one person. */
export function personIn({ merges }: Model, id: PersonId): PersonId {
  const all = new Set([id]);
  for (const _ of merges)
    for (const pair of merges) if (pair.some((each) => all.has(each))) for (const each of pair) all.add(each);
  return [...all].sort()[0] ?? id;
}

/** By score, or by their team's. Nobody shares the winner's place. */
function modelLines(
  players: readonly Player[],
  { winner, scores, teams, out = [] }: Result,
  weight: number,
): ModelLine[] {
  const sides = teams?.scores ?? scores.map((score, seat) => (out.includes(seat) ? score - 1000 : score));
  const sideOf = (seat: number): number => teams?.of[seat] ?? seat;
  return players.map(({ id, bot }, seat) => {
    const ahead = sides.filter((score, side) => side === sideOf(winner) || score > (sides[sideOf(seat)] ?? 0));
    const place = sideOf(seat) === sideOf(winner) ? 1 : 1 + ahead.length;
    return {
      id,
      isBot: bot !== null,
      place,
      points: weight * (place === 1 ? 5 : place === 2 ? 3 : place === 3 ? 2 : 1),
    };
  });
}

/** A person's best line in a game. One person alone earns nothing. */
export function linesByPerson(model: Model, { lines }: ModelGame): ModelLine[] {
  const best = new Map<PersonId, ModelLine>();
  for (const line of lines) {
    const id = personIn(model, line.id);
    if (line.place < (best.get(id)?.place ?? 99)) best.set(id, { ...line, id });
  }
  return [...best.values()].map((line) => (best.size > 1 ? line : { ...line, points: 0 }));
}

export type Table = Record<PersonId, { points: number; wins: number; games: number }>;

export function modelTable(model: Model, games: readonly ModelGame[]): Table {
  const table: Table = {};
  for (const lines of games.map((game) => linesByPerson(model, game)).filter(({ length }) => length > 1))
    for (const { id, place, points } of lines) {
      const row = table[id] ?? { points: 0, wins: 0, games: 0 };
      table[id] = { points: row.points + points, wins: row.wins + Number(place === 1), games: row.games + 1 };
    }
  return table;
}

export function modelChampions(table: Table): PersonId[] {
  const merit = (id: PersonId): number => (table[id]?.points ?? 0) * 1000 + (table[id]?.wins ?? 0);
  return Object.keys(table)
    .filter((id) => Object.keys(table).every((other) => merit(other) <= merit(id)))
    .sort();
}

export const isForLeague = (model: Model, game: ModelGame): boolean =>
  linesByPerson(model, game).filter(({ isBot }) => !isBot).length > 1;

/** One entry for each night won, in the present season. */
export function modelTitles(model: Model): PersonId[] {
  const nights = [...new Set(model.games.map(({ night }) => night))].filter(
    (night) => night < model.night || model.hasEnded,
  );
  return nights
    .map((night) => model.games.filter((game) => game.night === night))
    .filter((games) => games.at(-1)?.season === model.season && games.some((game) => isForLeague(model, game)))
    .flatMap((games) => modelChampions(modelTable(model, games)))
    .sort();
}

/** Takes in the bare facts of an event. `before` is the room as it stood. */
export function note(model: Model, event: RoomEvent, before: Room): void {
  const { match, terms } = before;
  if (event.type === 'started') model.weight = terms?.planned.isFinal && !event.match.corrects ? 2 : 1;
  if (event.type === 'nightBegan') Object.assign(model, { night: model.night + 1, hasEnded: false });
  if (event.type === 'nightEnded' || event.type === 'nightResumed') model.hasEnded = event.type === 'nightEnded';
  if (event.type === 'keepingSet' && event.change.seasons) model.season++;
  if (event.type === 'mergesSet') {
    model.merges = event.merges.map(({ from, into }) => [from, into]);
    model.hasEnded &&= Object.keys(tonightsTable(model)).length > 0;
  }
  if (event.type !== 'finished' || !match) return;
  const old = model.games.find(({ number }) => number === match.corrects);
  const game = { night: model.night, season: model.season, ...old, number: match.number };
  model.games = [
    ...model.games.filter((each) => each !== old),
    { ...game, lines: modelLines(match.players, event.result, model.weight) },
  ];
}

export const tonightsTable = (model: Model): Table =>
  modelTable(
    model,
    model.games.filter(({ night }) => night === model.night),
  );
