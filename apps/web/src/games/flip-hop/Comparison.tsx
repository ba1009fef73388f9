import { solve } from '@flipnight/rules/flip-hop/par';
import type { RaceReview } from '@flipnight/rules/flip-hop/review';
import type { Line, Verdict } from '@flipnight/rules/flip-hop/state';
import { cellsOf, moveTile, type TileMove, wrongCells } from '@flipnight/rules/flip-hop/tiles';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { Faces } from './Faces.tsx';
import css from './Review.module.css';
import { SlidingGrid } from './SlidingGrid.tsx';
import { useWords, type Words } from './words/words.ts';

const STEP_MS = 650;

const verbOf = (move: TileMove, w: Words): string =>
  move.type === 'rotate' ? (move.by === 1 ? w.hop.turn : w.hop.turnBack) : w.hop[move.type];

interface Round {
  readonly verdict: Verdict;
  readonly line: Line;
}

interface WayProps extends Round {
  readonly title: string;
  readonly moves: RaceReview['moves'];
  readonly step: number;
}

function Way({ verdict, line, title, moves, step }: WayProps): ReactNode {
  const w = useWords();
  const made = moves.slice(0, step);
  const grid = made.reduce((before, { move }) => moveTile(before, move), line.start);
  const last = moves[step - 1];
  const progress = w.hop.review.step(made.length, moves.length);
  return (
    <figure data-detour={last?.isDetour}>
      <figcaption className="display">{title}</figcaption>
      <SlidingGrid
        grid={grid}
        label={`${title}: ${progress}`}
        wrong={wrongCells(grid, verdict.objective, line.facing)}
        lit={last && cellsOf(last.move)}
      />
      <p className="soft">
        {progress}
        <span>
          {last && `${last.isDetour ? '✕ ' : ''}${verbOf(last.move, w)}`}
          {last && <span className="unseen">{cellsOf(last.move).map((cell) => ` ${cell + 1}`)}</span>}
        </span>
      </p>
    </figure>
  );
}

/** A racer's moves and the fewest that would have done, played side by side. Their own come with the game's replay. */
export function Comparison({ own, ...round }: Round & { readonly own: RaceReview['moves'] | undefined }): ReactNode {
  const w = useWords();
  const say = w.hop.review;
  const { verdict, line } = round;
  const fewest = useMemo(
    () => (solve(line.start, verdict.objective, line.facing) ?? []).map((move) => ({ move, isDetour: false })),
    [line, verdict],
  );
  const [step, setStep] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const last = Math.max(fewest.length, own?.length ?? 0);
  const isPlaying = wantsPlay && step < last;
  useEffect(() => {
    const timer = isPlaying ? setTimeout(() => setStep(step + 1), STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, step]);

  function goTo(to: number, plays = false): void {
    setStep(to);
    setWantsPlay(plays);
  }
  return (
    <>
      <div className={css.ways} aria-live={isPlaying ? 'off' : 'polite'}>
        {own && <Way {...round} title={say.played(own.length)} moves={own} step={step} />}
        <Way {...round} title={say.fewest(fewest.length)} moves={fewest} step={step} />
      </div>
      <div className="row">
        <span className={css.objective}>
          <Faces faces={verdict.objective} label={w.hop.objective} />
        </span>
        <IconButton icon="back" label={w.replay.back} disabled={step === 0} onClick={() => goTo(step - 1)} />
        <button type="button" className="grow" onClick={() => goTo(step === last ? 0 : step, !isPlaying)}>
          <Icon name={isPlaying ? 'pause' : 'play'} />
          {isPlaying ? w.replay.pause : w.replay.play}
        </button>
        <IconButton icon="next" label={w.replay.forward} disabled={step === last} onClick={() => goTo(step + 1)} />
      </div>
    </>
  );
}
