import { stepsIn } from '@flipnight/rules/flip-hop/ghosts';
import type { Pacer, State } from '@flipnight/rules/flip-hop/state';
import { best, item, range, sum } from '@flipnight/rules/lists';
import { type ComponentProps, memo, type ReactNode } from 'react';
import { useRivals } from '../../session/ghosts.ts';
import { nameOf, ownColour, Who } from '../../ui/Avatar.tsx';
import type { Compared, GameView } from '../game.ts';
import css from './Rival.module.css';
import { StillGrid } from './StillGrid.tsx';
import { useWords } from './words/words.ts';

interface GhostProps {
  readonly ghost: Pacer;
  readonly round: number;
  /** How many objectives I have finished, and in how long. */
  readonly done: number;
  readonly ms: number;
}

/** An earlier run's grid, move for move, over its time for this objective and how it stands against mine. */
export const Ghost = memo(function Ghost({ ghost: { id, grid, splits }, round, done, ms }: GhostProps): ReactNode {
  const w = useWords();
  const player = useRivals()(id);
  const time = splits[round - 1];
  const gap = sum(splits.slice(0, done)) - ms;
  return (
    <li className={css.rival} style={ownColour(player)}>
      <Who of={player} />
      <div className={`art ${css.rivalGrid}`}>
        <StillGrid grid={grid} label={w.hop.gridOf(nameOf(player, w))} />
        {time !== undefined && (
          <span className="tag" data-part="away">
            {w.seconds(time)}
          </span>
        )}
      </div>
      <div className={`display ${css.rivalFoot}`}>
        {done > 0 && `${gap < 0 ? '−' : '+'}${w.seconds(Math.abs(gap))}`}
      </div>
    </li>
  );
});

export function Parting({ runs }: { readonly runs: readonly [Compared, Compared] }): ReactNode {
  const w = useWords();
  const gapIn = (round: number): number => item(runs[0].splits, round) - item(runs[1].splits, round);
  const index = best(range(runs[0].splits.length), (round) => Math.abs(gapIn(round)));
  const quicker = runs[gapIn(index) < 0 ? 0 : 1].player;
  return (
    <div className="stack">
      <p>{w.run.parted(index + 1, nameOf(quicker, w), Math.abs(gapIn(index)))}</p>
      {runs.map(({ player, splits, trails }) => {
        const [ms, moves] = [item(splits, index), stepsIn(trails[index]).length];
        return (
          <p key={player.id} className="row">
            <span className="grow">
              <Who of={player} />
            </span>
            {moves > 0 ? w.run.lap(ms, moves) : w.seconds(ms)}
          </p>
        );
      })}
    </div>
  );
}

export function RunNote({ match, children }: ComponentProps<Required<GameView<object, State>>['RunNote']>): ReactNode {
  const w = useWords();
  const lines = match.state.verdicts.flatMap((verdict) => verdict.lines[0] ?? []);
  const isWhole = lines.every(({ wrong }) => wrong.length === 0);
  return children(isWhole ? w.run.moves(sum(lines.map(({ moves }) => moves)), sum(lines.map(({ par }) => par))) : null);
}
