import { advise } from '@flipnight/rules/cards/adviser/advise';
import type { Coach, Fitted, RaceFit } from '@flipnight/rules/cards/adviser/coach';
import { formAt, MARKS } from '@flipnight/rules/cards/adviser/form';
import { roundsAlone } from '@flipnight/rules/cards/adviser/race';
import { selfPlay } from '@flipnight/rules/cards/adviser/self-play';
import { add, at, zeros } from '@flipnight/rules/cards/adviser/spread';
import type { CardGame } from '@flipnight/rules/cards/game';
import { winnerOf } from '@flipnight/rules/cards/score';
import type { Settings, State } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item, range, sum } from '@flipnight/rules/lists';
import { seeded } from '@flipnight/rules/random';
import { contextAt } from '@flipnight/rules/simulate';
import { progress, round } from '../report.ts';
import { minimise } from './minimise.ts';

export interface Table {
  readonly game: CardGame;
  readonly coach: Coach;
  readonly settings: Partial<Settings>;
}

/** The arena's seeds begin with the game's number, which is never negative. */
const FITTING = -2;
/** Games for each size of table, at a scale of 1. */
const GAMES = new Map([
  [2, 3000],
  [4, 1200],
  [8, 600],
  [24, 40],
]);
const GAMES_ALONE = 3000;
const NEEDS = [1, 10, 20, 30, 40, 50, 60, 75, 100];
/** One hit or stay in this many is kept, of those in which the lead is this near the target, where winning scores come into play. */
const SAMPLED = 4;
const NEAR = 35;

interface Played {
  /** The totals after each round. */
  readonly totals: readonly (readonly number[])[];
  readonly turns: readonly { readonly state: State; readonly seat: Seat }[];
}

function play({ game, coach, settings }: Table, seats: number, number: number): Played {
  const random = seeded(FITTING, seats, number);
  const opening = game.start({ ...game.defaults, ...settings }, range(seats).map(String), contextAt(0, random));
  const [totals, turns]: [Played['totals'][number][], Played['turns'][number][]] = [[], []];
  for (const { state, asked } of selfPlay(game, coach, opening, random)) {
    const { phase } = state;
    if (phase.is === 'scored') totals.push(state.totals);
    if (asked && phase.is === 'turn' && Math.max(...state.totals) > USUAL_TARGET - NEAR && state.ask % SAMPLED === 0)
      turns.push({ state, seat: asked.seat });
  }
  return { totals, turns };
}

/** Everybody's chance of winning, between rounds. */
function chancesOn({ steepness, slack }: RaceFit, totals: readonly number[]): number[] {
  const winner = winnerOf(totals, USUAL_TARGET);
  if (winner !== null) return totals.map((_, seat) => Number(seat === winner));
  const leader = Math.max(...totals);
  const level = (total: number): number => -steepness * Math.sqrt(Math.max(USUAL_TARGET, leader) + slack - total);
  const forms = totals.map((total) => formAt(level(total) - level(leader)));
  const chances = zeros(totals.length);
  for (let mark = 0; mark < MARKS; mark++) {
    const allBelow = forms.reduce((chance, { below }) => chance * at(below, mark), 1);
    for (const [seat, { below, there }] of forms.entries())
      add(chances, seat, (at(there, mark) * allBelow) / at(below, mark));
  }
  return chances;
}

/** What came of a round is taken this much from the next round's chances, and the rest from what came of that. It lessens the noise. */
const TRUST = 0.35;
const PASSES = 4;

/** Makes what came of these games likeliest, from the totals between their rounds. */
function fitLevels(from: RaceFit, games: readonly Played[]): RaceFit {
  let race = from;
  for (const _ of range(PASSES)) {
    const lessons = games.flatMap(({ totals }) => {
      let outcome = chancesOn(race, item(totals, totals.length - 1));
      return totals
        .slice(0, -1)
        .reverse()
        .map((after) => {
          const lesson = { after, outcome };
          outcome = chancesOn(race, after).map((chance, seat) => TRUST * chance + (1 - TRUST) * item(outcome, seat));
          return lesson;
        });
    });
    function loss([steepness = 0, slack = 0]: readonly number[]): number {
      const tried = { ...from, steepness, slack };
      const surprise = ({ after, outcome }: (typeof lessons)[number]): number =>
        -sum(chancesOn(tried, after).map((chance, seat) => item(outcome, seat) * Math.log(chance + 1e-9)));
      return sum(lessons.map(surprise));
    }
    const [steepness = 0, slack = 0] = minimise(loss, [race.steepness, race.slack], 3);
    race = { ...from, steepness: round(steepness, 3), slack: round(slack, 1) };
  }
  return race;
}

/** At a large table nearly all chances are low, and fitting those alone would leave the rare high ones too sure. */
const [LEAST_SPITE, LEAST_WARINESS] = [0.75, 0.5];

/** Brings what the adviser says during a round closest to the chances at the end of that round. */
function fitSpite(coach: Coach, fitted: Fitted, race: RaceFit, games: readonly Played[]): RaceFit {
  const turns = games.flatMap(({ totals, turns: kept }) =>
    kept.map((turn) => ({ ...turn, chance: item(chancesOn(race, item(totals, turn.state.round - 1)), turn.seat) })),
  );
  function loss([spite = 0, wariness = 0]: readonly number[]): number {
    const tried = {
      ...fitted,
      races: fitted.races.map((row) => (row.seats === race.seats ? { ...race, spite, wariness } : row)),
    };
    const trying = { ...coach, fitted: () => tried };
    return sum(turns.map(({ state, seat, chance }) => ((advise(trying, state, seat)?.[0]?.value ?? 0) - chance) ** 2));
  }
  const [spite = 0, wariness = 0] = minimise(loss, [race.spite, race.wariness], 1);
  return { ...race, spite: Math.max(LEAST_SPITE, round(spite)), wariness: Math.max(LEAST_WARINESS, round(wariness)) };
}

/** For each need, plays single rounds from it, and values where they end by the table so far: smaller needs first. */
function fitAlone({ game, coach, settings }: Table, from: Fitted, games: number): Fitted['alone'] {
  const alone = NEEDS.map((needed) => ({ needed, rounds: roundsAlone(from, needed) }));
  const fitted = { ...from, alone };
  const trying = { ...coach, fitted: () => fitted };
  for (const row of alone) {
    // Every need gets the same cards, so that the differences between them are not noise.
    const ends = range(games).map((number) => {
      const random = seeded(FITTING, 1, number);
      const opening = game.start(
        { ...game.defaults, ...settings, target: row.needed },
        ['alone'],
        contextAt(0, random),
      );
      for (const { state } of selfPlay(game, trying, opening, random))
        if (state.phase.is === 'scored') return row.needed - item(state.totals, 0);
      return 0;
    });
    for (const _ of range(20)) row.rounds = 1 + sum(ends.map((needed) => roundsAlone(fitted, needed))) / games;
  }
  return alone.map(({ needed, rounds }) => ({ needed, rounds: round(rounds, 3) }));
}

/** Plays by a first guess, and fits the figures to those games. */
export function fit(table: Table, from: Fitted, scale: number): Fitted {
  const coach = { ...table.coach, fitted: () => from };
  const races = from.races.map((race) => {
    const games = range(Math.ceil((GAMES.get(race.seats) ?? 0) * scale)).map((number) =>
      play({ ...table, coach }, race.seats, number),
    );
    const fitted = fitSpite(coach, from, fitLevels(race, games), games);
    progress(JSON.stringify(fitted));
    return fitted;
  });
  return { races, alone: fitAlone(table, from, Math.ceil(GAMES_ALONE * scale)) };
}
