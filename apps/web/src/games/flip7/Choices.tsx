import { askedOf, canQueueStay } from '@flipnight/rules/flip7/moves';
import { handScore } from '@flipnight/rules/flip7/score';
import type { Move, State } from '@flipnight/rules/flip7/state';
import { isActive } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect, useState } from 'react';
import { useLive } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { useKeys } from '../../ui/keys.ts';
import css from './Choices.module.css';
import { useWords } from './words/words.ts';

/** From this many players, a turn is long enough in coming to be worth answering ahead. */
const QUEUE_FROM = 4;

/** On a shared device the buttons wait this long for each new turn, so that a double tap cannot play it. */
const HAND_OVER_MS = 700;

/** Hit and Stay never move and never mean anything else. */
export function Choices({
  state,
  seat,
  paused,
  isShared,
}: {
  readonly isShared: boolean;
  readonly state: State;
  readonly seat: Seat;
  readonly paused: boolean;
}): ReactNode {
  const playFlip7 = usePlay<Move>();
  const w = useWords();
  const isFree = useLive(({ online, pending }) => online && pending.length === 0) && !paused;
  const asked = askedOf(state, seat)?.is === 'turn' ? `${state.ask} ${seat}` : null;
  const [settled, settle] = useState<string | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => settle(asked), HAND_OVER_MS);
    return () => clearTimeout(timer);
  }, [asked]);
  const isTurn = isFree && asked !== null && (!isShared || settled === asked);
  const hand = item(state.hands, seat);
  const isQueued = state.queued.includes(seat);
  const choose = (type: 'hit' | 'stay') => (): void => playFlip7({ type, ask: state.ask });
  useKeys({ h: isTurn ? choose('hit') : null, s: isTurn ? choose('stay') : null });
  return (
    <div className={`row ${css.choices}`}>
      {state.hands.length >= QUEUE_FROM && !state.settings.allAtOnce && !isShared && (
        <button
          type="button"
          role="switch"
          className={css.queue}
          aria-checked={isQueued}
          data-every-tap
          disabled={!isFree || !canQueueStay(state, seat)}
          onClick={() => playFlip7({ type: 'queueStay', round: state.round, on: !isQueued })}
        >
          {w.flip7.queueStay}
        </button>
      )}
      <button
        type="button"
        className="cream grow"
        disabled={!isTurn}
        aria-label={w.flip7.stay}
        aria-keyshortcuts="S"
        data-every-tap
        onClick={choose('stay')}
      >
        {w.flip7.stay}
        <span className={css.points} aria-hidden="true" data-points={isActive(hand) ? handScore(hand) : undefined} />
      </button>
      <button
        type="button"
        className="primary grow"
        disabled={!isTurn}
        aria-keyshortcuts="H"
        data-every-tap
        data-next
        onClick={choose('hit')}
      >
        {w.flip7.hit}
      </button>
    </div>
  );
}
