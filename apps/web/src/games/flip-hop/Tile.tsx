import type { Cell } from '@flipnight/rules/flip-hop/tiles';
import type { ReactNode, SyntheticEvent } from 'react';
import { memo } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { INK } from '../../ui/ink.ts';
import css from './Board.module.css';
import facesCss from './Faces.module.css';
import { Mark } from './Faces.tsx';

/** Blank until `tile-faces.ts` draws on it. */
const ART = (
  <>
    <span className={facesCss.face} data-part="face" />
    <span className={css.cornerBack} data-part="turn-back">
      <Icon name="undo" />
    </span>
    <svg className={css.cornerFlip} data-part="fold" viewBox="0 0 30 30" aria-hidden="true">
      <path d="M30 1v19q0 10-10 10H1z" data-beneath="" />
      <path d="M30 1H9Q1 1 1 9v21z" fill="#fff6e3" stroke={INK} strokeWidth="2" strokeLinejoin="round" />
    </svg>
  </>
);

/** What a forfeit or a handicap is doing to a tile. */
export type Flag = 'next' | 'lifting' | 'lifted' | 'primed' | 'given';

interface TileProps {
  readonly cell: Cell;
  readonly flag: Flag | 'current' | undefined;
  readonly isCurrent: boolean;
  readonly isLive: boolean;
  readonly isPicked: boolean;
  readonly isWrong: boolean;
}

/** It has no handlers, so that it is drawn again only when it changes. The board listens for all nine. */
export const Tile = memo(function Tile({ cell, flag, isCurrent, isLive, isPicked, isWrong }: TileProps): ReactNode {
  return (
    <button
      type="button"
      className={css.tile}
      value={cell}
      aria-pressed={(isLive && isPicked) || undefined}
      tabIndex={isCurrent ? 0 : -1}
      data-next={(isLive && isCurrent) || undefined}
      data-flag={flag}
    >
      {ART}
      {isWrong && <Mark cell={cell} wrong />}
    </button>
  );
});

/** Makes a handler for a whole board out of one for a tile. */
export const onTile =
  <Happened extends SyntheticEvent>(handle: (event: Happened, cell: Cell, tile: HTMLElement) => unknown) =>
  (event: Happened): void => {
    const tile = (event.target as Element).closest('button');
    if (tile) handle(event, Number(tile.value), tile);
  };
