// What the end of a round is worth in the race to the target. A side is a team, or a player who has none.
import { item, without } from '../../lists.ts';
import type { Fitted, RaceFit } from './coach.ts';
import type { Forecast } from './forecast.ts';
import type { Form } from './form.ts';
import { formAt, MARKS } from './form.ts';
import type { Spread, Worth } from './spread.ts';
import { addScaled, at, expected, shortOf, weighted, zeros } from './spread.ts';

export interface Race {
  readonly target: number;
  readonly spite: number;
  readonly wariness: number;
  /** For a score that is short of the target. */
  form(score: number): Form;
}

/** Read off a table by straight lines, which run on past its ends. */
function interpolate<Row>(
  rows: readonly Row[],
  x: number,
  xOf: (row: Row) => number,
  yOf: (row: Row) => number,
): number {
  let upper = 1;
  while (upper < rows.length - 1 && xOf(item(rows, upper)) < x) upper++;
  const [from, to] = [item(rows, upper - 1), item(rows, upper)];
  return yOf(from) + ((yOf(to) - yOf(from)) * (x - xOf(from))) / (xOf(to) - xOf(from));
}

export const roundsAlone = ({ alone }: Fitted, needed: number): number =>
  needed <= 0
    ? 0
    : interpolate(
        alone,
        needed,
        (row) => row.needed,
        (row) => row.rounds,
      );

export function raceOf({ races }: Fitted, target: number, scores: readonly number[], seats: number): Race {
  const sides = Math.log(Math.min(scores.length, item(races, races.length - 1).seats));
  const fit = (part: keyof RaceFit): number =>
    interpolate(
      races,
      sides,
      (row) => Math.log(row.seats),
      (row) => row[part],
    );
  // A team's average swings less than one player's total, so the same lead counts for more.
  const steepness = fit('steepness') * Math.sqrt(seats / scores.length);
  const horizon = target + fit('slack');
  const leader = Math.sqrt(Math.max(0, horizon - Math.max(...scores)));
  return {
    target,
    spite: fit('spite'),
    wariness: fit('wariness'),
    form: (score) => formAt(steepness * (leader - Math.sqrt(horizon - score))),
  };
}

/** How one seat's round may end. */
export interface Outlook extends Forecast {
  /** The most that it could reach, if it had to. */
  peak(): Spread;
}

/** Roughly, the chance that a seat has not yet stayed on some turn. If a winning score is shown then, it gives chase. */
export const stillIn = ({ cards }: Outlook, turn: number): number => Math.max(0, Math.min(1, cards + 2 - turn));

type Offsets = readonly { readonly points: number; readonly chance: number }[];

/** A side's banked points, and what the hands of all its members but one may add: three cases with their mean and variance. */
export function offsetsOf(banked: number, mates: readonly Outlook[]): Offsets {
  let [points, variance] = [banked, 0];
  for (const { spread } of mates) {
    const mean = expected(spread, (score) => score);
    points += mean;
    variance += expected(spread, (score) => (score - mean) ** 2);
  }
  if (variance < 1e-9) return [{ points, chance: 1 }];
  const swing = Math.sqrt(1.5 * variance);
  return [-swing, 0, swing].map((by) => ({ points: points + by, chance: 1 / 3 }));
}

/** A side, as its rivals see it. */
export interface Rival {
  /** The chance that it ends the round short of the target. */
  readonly open: number;
  /** The chance of that, and that its form is below each mark. */
  readonly goesOn: readonly number[];
  /** The chance that it ends below a score that reaches the target, which it sees after so many turns. */
  below(score: number, turns: number): number;
}

export function rivalOf(race: Race, banked: number, members: readonly Outlook[]): Rival {
  const size = members.length;
  // The member with most cards to come is followed in full, and does any chasing.
  const last = members.reduce((most, member) => (member.cards >= most.cards ? member : most));
  const offsets = offsetsOf(banked, size > 1 ? without(members, members.indexOf(last)) : []);
  const { low, chances } = last.spread;
  const goesOn = zeros(MARKS);
  let open = 0;
  for (const offset of offsets)
    for (let index = 0; index < chances.length; index++) {
      const chance = at(chances, index) * offset.chance;
      const score = (offset.points + low + index) / size;
      if (chance === 0 || score >= race.target) continue;
      open += chance;
      addScaled(goesOn, 0, race.form(score).below, chance);
    }
  let playing: Worth | undefined;
  let chasing: Worth | undefined;
  return {
    open,
    goesOn,
    below(score, turns) {
      const chases = stillIn(last, turns);
      playing ??= shortOf(last.spread);
      let total = 0;
      for (const { points, chance } of offsets) {
        const needed = score * size - points;
        const plain = playing(needed);
        if (chases > 0) chasing ??= shortOf(last.peak());
        total += chance * (chasing ? plain + chases * (chasing(needed) - plain) : plain);
      }
      return total;
    },
  };
}

/** No game that goes on is certain. */
const NEVER_SURE = 0.9999;

/** Gives a side's chance of winning the game, from its score at the end of the round and the turns that it took to get there. */
export function chanceAgainst(race: Race, rivals: readonly Rival[]): (score: number, turns: number) => number {
  const allBelow = zeros(MARKS).fill(1);
  for (const { goesOn } of rivals)
    for (let mark = 0; mark < MARKS; mark++) allBelow[mark] = (allBelow[mark] ?? 0) * (goesOn[mark] ?? 0);
  return (score, turns) => {
    if (score < race.target) return Math.min(NEVER_SURE, weighted(allBelow, 0, race.form(score).there));
    let chance = 1;
    for (let index = 0; index < rivals.length && chance > 0; index++) chance *= item(rivals, index).below(score, turns);
    return chance;
  };
}
