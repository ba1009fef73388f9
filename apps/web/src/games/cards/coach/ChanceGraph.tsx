import type { Moment } from '@flipnight/rules/cards/adviser/review';
import { best, item, range, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Avatar, colourOf } from '../../../ui/Avatar.tsx';
import css from './ChanceGraph.module.css';
import { type Spot, uncovered } from './marks.ts';
import type { Side } from './sides.ts';
import { useCoachWords } from './words/words.ts';

/** A band that is never this thick has no room for its picture. */
const THICK = 0.2;
const MOST_ROUND_LABELS = 12;

interface GraphProps {
  readonly graph: readonly Moment[];
  /** From the bottom up. With only one, the graph is of rounds. */
  readonly sides: readonly Side[];
  /** The turning points, as counts of the game's events. */
  readonly marks: readonly number[];
  readonly summary: string;
}

/** Everybody's chance of winning, as bands that share the whole height. */
export function ChanceGraph({ graph, sides, marks, summary }: GraphProps): ReactNode {
  const w = useCoachWords();
  const isAlone = sides.length === 1;
  const most = isAlone ? Math.ceil(Math.max(...graph.map(({ values }) => item(values, 0))) + 0.5) : 1;
  const moments = range(graph.length);
  const across = (moment: number): number => (100 * moment) / (graph.length - 1);
  const top = (moment: number, bands: number): number =>
    100 - (100 * sum(sides.slice(0, bands).map(({ seat }) => item(item(graph, moment).values, seat)))) / most;
  const edge = (bands: number): string[] => moments.map((moment) => `${across(moment)},${top(moment, bands)}`);
  const starts = moments.filter((moment) => graph[moment - 1]?.round !== item(graph, moment).round);
  const every = Math.ceil(starts.length / MOST_ROUND_LABELS);
  const title = isAlone ? w.coach.roundsInAll : w.coach.chance;

  function spotOf(at: number): Spot {
    const moment = Math.max(
      0,
      graph.findLastIndex((each) => each.at <= at),
    );
    return { left: across(moment), top: top(moment, 1) };
  }

  /** Where a band is thickest, away from the graph's two ends. */
  function pictureOn({ player }: Side, band: number): ReactNode {
    const thickness = (moment: number): number => top(moment, band) - top(moment, band + 1);
    const inner = moments.filter((moment) => Math.abs(across(moment) - 50) < 44);
    const at = inner.length > 0 && best(inner, thickness);
    return (
      at !== false &&
      thickness(at) >= 100 * THICK && (
        <span
          key={player.id}
          className={css.who}
          style={{ left: `${across(at)}%`, top: `${top(at, band) - thickness(at) / 2}%` }}
        >
          <Avatar of={player} />
        </span>
      )
    );
  }
  return (
    <figure className={css.figure} aria-label={title}>
      <h2>{title}</h2>
      <div className={`art ${css.graph}`} role="img" aria-label={summary}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          {sides.map(({ player }, band) => (
            <polygon
              key={player.id}
              points={[...edge(band + 1), ...edge(band).reverse()].join(' ')}
              fill={colourOf(player)}
            />
          ))}
          <path d={`M0 50h100${starts.map((moment) => `M${across(moment)} 0v100`).join('')}`} />
          <polyline points={edge(1).join(' ')} />
        </svg>
        {!isAlone && sides.map(pictureOn)}
        <span className={css.half}>
          {isAlone ? w.figure(most / 2) : (0.5).toLocaleString(w.tag, { style: 'percent' })}
        </span>
        {uncovered(marks.map(spotOf)).map((spot, index) => (
          <b
            key={marks[index]}
            className={`display ${css.mark}`}
            style={{ left: `${spot.left}%`, top: `${spot.top}%` }}
          >
            {index + 1}
          </b>
        ))}
      </div>
      <div className={`soft ${css.rounds}`} aria-hidden="true">
        {starts.map(
          (moment, index) =>
            index % every === 0 && (
              <span key={moment} style={{ left: `${across(moment)}%` }}>
                {item(graph, moment).round}
              </span>
            ),
        )}
      </div>
    </figure>
  );
}
