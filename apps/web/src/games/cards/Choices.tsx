import { askedOf, canQueueStay } from '@flipnight/rules/cards/moves';
import type { Move, State } from '@flipnight/rules/cards/state';
import { isActive } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { use, useDeferredValue, useRef } from 'react';
import { useClient, useLive } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { Icon } from '../../ui/Icon.tsx';
import { useKeys } from '../../ui/keys.ts';
import css from './Choices.module.css';
import { useDeck, useWords } from './deck.ts';
import { useHasLasted } from './lasted.ts';
import { LessonContext } from './lesson-context.ts';

/** From this many players, a turn is long enough in coming to be worth answering ahead. */
const QUEUE_FROM = 4;

/** On a shared device the buttons wait this long for each new turn, so that a double tap cannot play it. */
const HAND_OVER_MS = 700;

const ONE_MORE_CARD = (
  <svg className="icon" viewBox="0 0 24 24" aria-hidden="true">
    <rect x="5" y="2" width="14" height="20" rx="2.5" fill="#fff6e3" fillOpacity=".6" transform="rotate(8 12 12)" />
    <path d="M12 8v8M8 12h8" />
  </svg>
);

interface HitOrStayProps {
  readonly points: number | undefined;
  /** Each is null while it cannot be done. */
  readonly onHit: (() => void) | null;
  readonly onStay: (() => void) | null;
  readonly children?: ReactNode;
}

/** Hit and Stay never move and never mean anything else. */
export function HitOrStay({ points, onHit, onStay, children }: HitOrStayProps): ReactNode {
  const w = useWords();
  const row = useRef<HTMLDivElement>(null);
  useKeys({ h: onHit, s: onStay }, row);
  return (
    <div ref={row} className={`row ${css.choices}`} data-long={w.table.stay.length > 6}>
      {children}
      <button
        type="button"
        className="cream grow"
        disabled={!onStay}
        aria-label={w.table.stay}
        aria-keyshortcuts="S"
        data-every-tap
        onClick={() => onStay?.()}
      >
        <Icon name="hand" />
        {w.table.stay}
        <span className={css.points} aria-hidden="true" data-points={points} />
      </button>
      <button
        type="button"
        className="primary grow"
        disabled={!onHit}
        aria-keyshortcuts="H"
        data-every-tap
        data-next
        onClick={() => onHit?.()}
      >
        {ONE_MORE_CARD}
        {w.table.hit}
      </button>
    </div>
  );
}

export function Choices({
  state,
  seat,
  paused,
  isShared,
  onChoose,
}: {
  readonly onChoose: (choice: 'hit' | 'stay') => void;
  readonly isShared: boolean;
  readonly state: State;
  readonly seat: Seat;
  readonly paused: boolean;
}): ReactNode {
  const play = usePlay<Move>();
  const { scoring } = useDeck();
  const w = useWords();
  const { store } = useClient();
  // The buttons dim a frame late, so that the card is seen to rise first.
  const isFree = useDeferredValue(useLive(({ online, pending }) => online && pending.length === 0)) && !paused;
  const asked = askedOf(state, seat)?.is === 'turn' ? `${state.ask} ${seat}` : null;
  const isHandedOver = useHasLasted(isShared ? asked : null, HAND_OVER_MS);
  const isTurn = isFree && asked !== null && (!isShared || isHandedOver);
  const hand = item(state.hands, seat);
  const only = use(LessonContext)?.only;
  const mayHit = isTurn && only !== 'stay';
  const mayStay = isTurn && only !== 'hit' && scoring.mayStay(hand);
  const isQueued = state.queued.includes(seat);
  const choose = (type: 'hit' | 'stay') => (): void => {
    if (store.getState().pending.length > 0) return;
    onChoose(type);
    play({ type, ask: state.ask });
  };
  return (
    <HitOrStay
      points={isActive(hand) ? scoring.score(hand, state.settings) : undefined}
      onHit={mayHit ? choose('hit') : null}
      onStay={mayStay ? choose('stay') : null}
    >
      {state.hands.length >= QUEUE_FROM && !state.settings.allAtOnce && !isShared && (
        <button
          type="button"
          role="switch"
          className={css.queue}
          aria-checked={isQueued}
          data-every-tap
          disabled={!isFree || !canQueueStay(state, seat)}
          onClick={() => play({ type: 'queueStay', round: state.round, on: !isQueued })}
        >
          {w.table.queueStay}
        </button>
      )}
    </HitOrStay>
  );
}

/** In their place while a card is being picked. A pick is shown on the table before it is made. */
export function Confirming({
  onConfirm,
  onTakeBack,
}: {
  readonly onConfirm: (() => void) | null;
  readonly onTakeBack: (() => void) | null | undefined;
}): ReactNode {
  const w = useWords();
  return (
    <div className={`row ${css.choices}`}>
      {onTakeBack !== undefined && (
        <button type="button" className="grow" disabled={!onTakeBack} onClick={() => onTakeBack?.()}>
          {w.table.takeBack}
        </button>
      )}
      <button type="button" className="primary grow" disabled={!onConfirm} onClick={() => onConfirm?.()}>
        {w.table.confirm}
      </button>
    </div>
  );
}
