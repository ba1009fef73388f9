import type { Settings } from '@flipnight/rules/flip-hop/state';
import type { TileMove } from '@flipnight/rules/flip-hop/tiles';
import { cellsOf, moveTile, TILE_SET } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { createStore } from 'zustand/vanilla';
import { Icon } from '../../ui/Icon.tsx';
import { letterOf } from '../../ui/keys.ts';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { stakesOf } from './advice.ts';
import { Board } from './Board.tsx';
import { Faces } from './Faces.tsx';
import { Finger } from './Finger.tsx';
import { useTileMemory } from './Preferences.tsx';
import css from './TryIt.module.css';
import { useWords } from './words/words.ts';

/** The three moves that turn the spare tiles into the picture. */
const STEPS: readonly TileMove[] = [
  { type: 'swap', cell: 0, with: 2 },
  { type: 'rotate', cell: 4, by: 1 },
  { type: 'flip', cell: 7 },
];
const PICTURE = STEPS.reduce(moveTile, TILE_SET);

/** Whether the latest thing that somebody used was the keyboard. */
function useHasKeys(): boolean {
  const [hasKeys, setHasKeys] = useState(() => document.querySelector('button:focus-visible') !== null);
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'])
      addEventListener(type, () => setHasKeys(type === 'keydown'), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return hasKeys;
}

/**
 * Spare tiles that lead through the three moves, and then Claim. Nothing is sent, so nobody waits.
 * Any other move is let be: the picture changes with it, so that it is always just the lesson's moves away.
 */
export function TryIt({
  settings,
  onDone,
  isBrief,
}: {
  readonly settings: Partial<Settings>;
  readonly onDone?: () => void;
  /** In a game, whose own Claim is on the screen. */
  readonly isBrief?: boolean;
}): ReactNode {
  const w = useWords();
  const hasButtons = useTileMemory((memory) => memory.tileButtons);
  const hasKeys = useHasKeys();
  const { aim, risk } = stakesOf(settings, w);
  const [grid] = useState(() => createStore(() => TILE_SET));
  const [left, setLeft] = useState(STEPS);
  const [picture, setPicture] = useState(PICTURE);
  const [isClaimed, setClaimed] = useState(false);
  const [next] = left;
  const steps = STEPS.length + Number(!isBrief);

  function move(made: TileMove): boolean {
    const still = left.filter(({ type }) => type !== made.type);
    grid.setState((before) => moveTile(before, made), true);
    setLeft(still);
    setPicture(still.reduce(moveTile, grid.getState()));
    return true;
  }
  function claim(): void {
    setClaimed(true);
    sound(SOUNDS.win);
    onDone?.();
  }
  const what = next
    ? (hasKeys ? w.hop.byKeys : hasButtons ? w.hop.byButtons : w.hop.gestures)[next.type]
    : w.hop.nowClaim;
  const isOver = isClaimed || (isBrief && !next);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the key for the Claim button within it
    <div
      className={css.tryIt}
      data-brief={isBrief === true}
      onKeyDown={(event) => letterOf(event) === 'c' && !event.ctrlKey && !event.metaKey && !next && !isBrief && claim()}
    >
      <p className={css.stakes}>{next ? aim : risk}</p>
      <div className={`row middle ${css.head}`}>
        {!isBrief && (
          <span className={css.picture}>
            <Faces faces={picture} label={w.hop.objective} lit={next && cellsOf(next)} />
          </span>
        )}
        <p className="display" role="status">
          {isOver ? w.hop.tried : w.hop.step(STEPS.length - left.length + 1, steps, what)}
        </p>
      </div>
      <Board grid={grid} label={w.hop.spareTiles} onMove={move}>
        {next && !hasButtons && !hasKeys && <Finger key={next.type} move={next} />}
      </Board>
      {!isBrief && (
        <button
          type="button"
          className={`primary ${css.claim}`}
          disabled={next !== undefined}
          aria-keyshortcuts="C"
          data-wanted={!next && !isClaimed}
          onClick={claim}
        >
          <Icon name={isClaimed ? 'tick' : 'hand'} />
          {w.hop.claim}
        </button>
      )}
    </div>
  );
}
