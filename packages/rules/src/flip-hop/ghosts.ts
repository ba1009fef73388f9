// Earlier runs, raced beside a live one. Each of their moves is given out when its time comes, and no sooner.

import { item, median, sum, update } from '../lists.ts';
import type { Ghost } from '../run.ts';
import { parseTileMove } from './shorthand.ts';
import type { Event, Pacer, Run, State } from './state.ts';
import { type Grid, moveTile, type TileMove } from './tiles.ts';
import { OBJECTIVE_MS } from './timings.ts';

const RACING = 3;

export const splitsOf = ({ verdicts }: State): number[] => verdicts.map(({ claims }) => claims[0]?.ms ?? OBJECTIVE_MS);

export const stepsIn = (trail = ''): { readonly at: number; readonly move: TileMove }[] =>
  [...trail.matchAll(/(\d+)(s\d\d|[flr]\d)/g)].map(([, at, move = '']) => ({
    at: Number(at),
    move: parseTileMove(move),
  }));

/** Those nearest to the player's time so far. Before there is one, those nearest the middle of the field. */
export function nearest(all: readonly Ghost[], own: readonly number[], grid: Grid): Pacer[] {
  const timeOf = ({ splits }: Ghost): number => sum(splits.slice(0, own.length || undefined));
  const aim = own.length > 0 || all.length === 0 ? sum(own) : median(all.map(timeOf));
  const chosen = [...all].sort((a, b) => Math.abs(timeOf(a) - aim) - Math.abs(timeOf(b) - aim)).slice(0, RACING);
  return all
    .filter((ghost) => chosen.includes(ghost))
    .map(({ id, splits }) => ({ id, grid, moves: 0, splits: splits.slice(0, own.length) }));
}

/** What a ghost has yet to do on this objective. Its moves are left out of a spare one, which they do not fit. */
function aheadOf(
  { secret, spares }: Run,
  round: number,
  { id, moves }: Pacer,
): { steps: ReturnType<typeof stepsIn>; ms: number } {
  const ghost = secret?.ghosts.find((each) => each.id === id);
  return {
    steps: spares.includes(round) ? [] : stepsIn(ghost?.trails[round - 1]).slice(moves),
    ms: ghost?.splits[round - 1] ?? OBJECTIVE_MS,
  };
}

function finished(run: Run, round: number, pacer: Pacer): Pacer {
  if (pacer.splits.length >= round) return pacer;
  const { steps, ms } = aheadOf(run, round, pacer);
  return {
    id: pacer.id,
    grid: steps.reduce((grid, { move }) => moveTile(grid, move), pacer.grid),
    moves: pacer.moves + steps.length,
    splits: [...pacer.splits, ms],
  };
}

/** Once the player has finished an objective, the ghosts that are behind do so at once. */
export const allFinished = (run: Run, round: number): Event => ({
  type: 'ghostsSet',
  ghosts: run.ghosts.map((pacer) => finished(run, round, pacer)),
});

/** The next thing that any ghost does, and when on the game's clock. */
export function nextOfGhosts({ run, phase, round }: State): { readonly at: number; readonly event: Event } | undefined {
  if (!run?.secret || phase.is !== 'race' || phase.claims.length > 0) return undefined;
  const coming = run.ghosts.flatMap((pacer, ghost) => {
    if (pacer.splits.length >= round) return [];
    const { steps, ms } = aheadOf(run, round, pacer);
    const [step] = steps;
    const event: Event = step
      ? { type: 'ghostMoved', ghost, move: step.move }
      : { type: 'ghostsSet', ghosts: update(run.ghosts, ghost, () => finished(run, round, item(run.ghosts, ghost))) };
    return { at: phase.since + (step?.at ?? ms), event };
  });
  return coming.sort((a, b) => a.at - b.at)[0];
}
