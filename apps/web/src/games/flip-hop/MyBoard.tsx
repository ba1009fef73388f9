import { liftMs, nextOnPath, rulesOf, tollOf } from '@flipnight/rules/flip-hop/dues';
import { givenCells } from '@flipnight/rules/flip-hop/helps';
import { isRacing } from '@flipnight/rules/flip-hop/race';
import type { Event, State } from '@flipnight/rules/flip-hop/state';
import { type Cell, cellsOf, type TileMove } from '@flipnight/rules/flip-hop/tiles';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useClient } from '../../session/client.ts';
import { useFromClock } from '../../session/time.tsx';
import { Board } from './Board.tsx';
import css from './MyBoard.module.css';
import { useAct, usePredicted, usePredictedGrid } from './racing.ts';
import type { Flag } from './Tile.tsx';
import { useWords } from './words/words.ts';

/** A finger that is tapping lifts within this long, and should find the page free. */
const TAP_MS = 160;

const isBeyondTiles = (event: Event): boolean => event.type !== 'moved' || event.dues !== undefined;

/** My tiles, with whatever my forfeits do to them. */
export function MyBoard({ state: answered, seat }: { readonly state: State; readonly seat: Seat }): ReactNode {
  const hasCrosses = answered.phase.is === 'race' && answered.phase.pointed.length > 0;
  const state = usePredicted(
    answered,
    (event) => hasCrosses || Boolean(answered.racers[seat]?.help) || isBeyondTiles(event),
  );
  const grid = usePredictedGrid(seat);
  const act = useAct();
  const { arrivalTime, giveWay } = useClient();
  const w = useWords();
  const racer = item(state.racers, seat);
  const { dues, lastAct } = racer;
  const rules = rulesOf(state.settings, racer);
  const isLocked = useFromClock(() => arrivalTime() < dues.lockedUntil);
  const isLifted = useFromClock(() => dues.lifted !== null && arrivalTime() >= dues.lifted.readyAt);
  const spins =
    lastAct.move?.type === 'swap' &&
    rules.some(({ mechanism }) => mechanism.is === 'lock' && mechanism.trigger === 'swap');
  const lap = dues.debts.find((debt) => tollOf(rules, debt).path);
  const next = lap && nextOnPath(tollOf(rules, lap), lap);

  const flags: Record<Cell, Flag> = {};
  if (state.phase.is === 'race')
    for (const cell of givenCells(racer, item(state.phase.starts, seat))) flags[cell] = 'given';
  if (dues.lifted) flags[dues.lifted.cell] = isLifted ? 'lifted' : 'lifting';
  if (dues.primed) for (const cell of cellsOf(dues.primed)) flags[cell] = 'primed';
  if (next !== undefined) flags[next] = 'next';

  function touch(cell: Cell): void {
    if (!lap && liftMs(rules) !== null && dues.lifted?.cell !== cell) act(seat, { type: 'lift', cell });
  }
  function move(made: TileMove): boolean {
    // A key has no press before it to lift the tile, so its first stroke does that.
    if (dues.lifted?.cell !== made.cell) touch(made.cell);
    return act(seat, made);
  }

  return (
    <div className={css.myBoard} data-lock={isLocked ? (spins ? 'spin' : 'wait') : undefined}>
      <Board
        grid={grid}
        label={w.hop.yourSnails}
        onMove={isRacing(state, seat) ? move : null}
        onTouch={touch}
        onStir={() => giveWay(TAP_MS)}
        onPress={lap && ((cell) => act(seat, { type: 'pay', slot: lap.slot, cell }))}
        flags={flags}
        wrong={state.phase.is === 'race' ? state.phase.pointed : undefined}
      />
    </div>
  );
}
