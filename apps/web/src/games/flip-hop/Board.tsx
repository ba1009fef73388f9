import { type Cell, columnOf, rowOf, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import { type KeyboardEvent, type ReactNode, useRef, useState } from 'react';
import { IconButton } from '../../ui/Icon.tsx';
import { letterOf } from '../../ui/keys.ts';
import { animate } from '../../ui/motion.ts';
import css from './Board.module.css';
import { useBeat } from './beat.ts';
import facesCss from './Faces.module.css';
import { NINE } from './Faces.tsx';
import { useGestures } from './gestures.ts';
import { useTileMemory } from './Preferences.tsx';
import { type Flag, onTile, Tile } from './Tile.tsx';
import { type LiveGrid, useTileFaces } from './tile-faces.ts';
import { useWords } from './words/words.ts';

const ARROWS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};
const SHAKE = [0, -5, 5, -3, 0].map((by) => ({ transform: `translateX(${by}%)` }));

export interface BoardProps {
  readonly grid: LiveGrid;
  readonly label: string;
  /** Makes a move, and says whether it was taken. Null while the tiles are still. */
  readonly onMove: ((move: TileMove) => boolean) | null;
  /** A finger or a key has landed on a tile. */
  readonly onTouch?: (cell: Cell) => void;
  /** A finger is at work on the tiles, and should find the page free when it lifts. */
  readonly onStir?: () => void;
  /** Where given, a plain press on a tile does this instead of moving it. */
  readonly onPress?: (cell: Cell) => void;
  /** Taps that pick a tile up, to swap it with the next that is tapped, in place of what they would do. */
  readonly picksOn?: (tap: TileMove) => boolean;
  readonly flags?: Readonly<Record<Cell, Flag>>;
  readonly wrong?: readonly Cell[];
  /** Drawn over the tiles. */
  readonly children?: ReactNode;
}

/** Nine tiles under the hand: touch, mouse, keyboard, or plain buttons for those who cannot drag. */
export function Board({
  grid,
  label,
  onMove,
  onTouch,
  onStir,
  onPress,
  picksOn,
  flags,
  wrong,
  children,
}: BoardProps): ReactNode {
  const w = useWords();
  const hasButtons = useTileMemory((memory) => memory.tileButtons);
  const board = useRef<HTMLFieldSetElement>(null);
  const [current, setCurrent] = useState(0);
  const [picked, setPicked] = useState<Cell | null>(null);
  const tileAt = (cell: Cell): HTMLElement | undefined => board.current?.querySelectorAll('button')[cell];
  useTileFaces(board, grid);
  const putOffBeat = useBeat(board, onMove !== null);

  // Setting a state to what it is can still cost a render, which a tap cannot spare.
  function move(made: TileMove): void {
    if (picked !== null) setPicked(null);
    if (onMove && !onMove(made)) animate(tileAt(made.cell), SHAKE, { duration: 250 });
  }
  function pickOrSwap(cell: Cell): void {
    if (picked !== null && picked !== cell) move({ type: 'swap', cell: picked, with: cell });
    else if (onMove) {
      onTouch?.(cell);
      setPicked(picked === cell ? null : cell);
    }
  }
  function tap(cell: Cell, made: TileMove): void {
    if (cell !== current) setCurrent(cell);
    if (onPress) onPress(cell);
    else if (picked !== null || picksOn?.(made)) pickOrSwap(cell);
    else if (!hasButtons) move(made);
  }
  function stir(): void {
    putOffBeat();
    onStir?.();
  }
  useGestures(board, onMove && { touch: (cell) => picked === null && onTouch?.(cell), stir, tap, drop: move });

  function onKey(event: KeyboardEvent, cell: Cell): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = letterOf(event);
    const arrow = ARROWS[event.key];
    if (arrow || key === ' ') event.preventDefault();
    if (event.repeat && !arrow) return;
    const within = (at: number): number => Math.max(0, Math.min(2, at));
    if (arrow) tileAt(within(rowOf(cell) + arrow[0]) * 3 + within(columnOf(cell) + arrow[1]))?.focus();
    else if (key === 'escape') setPicked(null);
    else if (key === ' ') (onPress ?? pickOrSwap)(cell);
    else if (key === 'f') move({ type: 'flip', cell });
    else if (key === 'r') move({ type: 'rotate', cell, by: event.shiftKey ? -1 : 1 });
  }

  return (
    <div className={css.boardArea}>
      <div className={css.boardFit}>
        <fieldset
          ref={board}
          className={`art ${facesCss.nine} ${css.board}`}
          data-part="board"
          aria-label={label}
          data-live={onMove !== null}
          onContextMenu={(event) => event.preventDefault()}
          onFocus={onTile((_, cell) => setCurrent(cell))}
          onKeyDown={onTile(onKey)}
          onKeyUp={(event) => event.key === ' ' && event.preventDefault()}
          // A click with no pointer behind it comes from Enter, or from a screen reader.
          onClick={onTile(
            ({ detail, nativeEvent }, cell) =>
              detail === 0 && !(nativeEvent as PointerEvent).pointerType && tap(cell, { type: 'rotate', cell, by: 1 }),
          )}
        >
          {NINE.map((cell) => (
            <Tile
              key={cell}
              cell={cell}
              flag={flags?.[cell] ?? (hasButtons && cell === current ? 'current' : undefined)}
              isCurrent={cell === current}
              isLive={onMove !== null}
              isPicked={cell === picked}
              isWrong={wrong?.includes(cell) ?? false}
            />
          ))}
          {children}
        </fieldset>
      </div>
      {hasButtons && (
        <div className={`row middle ${css.tileButtons}`}>
          <IconButton
            everyTap
            icon="undo"
            label={w.hop.turnBack}
            onClick={() => move({ type: 'rotate', cell: current, by: -1 })}
          />
          <IconButton
            everyTap
            icon="again"
            label={w.hop.turn}
            onClick={() => move({ type: 'rotate', cell: current, by: 1 })}
          />
          <IconButton everyTap icon="flip" label={w.hop.flip} onClick={() => move({ type: 'flip', cell: current })} />
          <IconButton
            everyTap
            icon="swap"
            label={w.hop.swap}
            pressed={picked !== null}
            onClick={() => pickOrSwap(current)}
          />
        </div>
      )}
    </div>
  );
}
