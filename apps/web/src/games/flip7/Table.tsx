import { askedOf } from '@flipnight/rules/flip7/moves';
import { odds } from '@flipnight/rules/flip7/odds';
import { leaders, standings } from '@flipnight/rules/flip7/score';
import type { Move } from '@flipnight/rules/flip7/state';
import { isActive, isAsking, type State } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item, range } from '@flipnight/rules/lists';
import { type ReactNode, startTransition, useEffect, useRef, useState } from 'react';
import { useLive } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { Countdown } from '../../session/time.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import type { PlayProps } from '../game.ts';
import { Choices } from './Choices.tsx';
import { Dealing } from './Dealing.tsx';
import { Piles } from './Piles.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { SeatRow, type SeatRowProps } from './SeatRow.tsx';
import css from './Table.module.css';
import { useWords, type Words } from './words/words.ts';

/** The seat that everybody is looking at. */
function seatUp({ phase, news: { event } }: State): Seat | null {
  if (isAsking(phase)) return phase.seat;
  return event.type === 'aimed' ? event.target : event.type === 'drew' || event.type === 'chose' ? event.seat : null;
}

function rowsFor({ match: { state, players }, seat }: PlayProps<State>): SeatRowProps[] {
  const { event } = state.news;
  const isScored = state.phase.is === 'scored';
  const ahead = leaders(standings(state));
  const up = seatUp(state);
  const isPlaced = event.type === 'drew' && ['kept', 'bust', 'flip7'].includes(event.outcome);
  return state.hands.map((hand, of) => {
    const showsRisk = isActive(hand) && (seat === null || (state.settings.odds && of === seat));
    return {
      player: item(players, of),
      hand,
      banked: item(state.totals, of) - (isScored ? (state.rounds.at(-1)?.[of] ?? 0) : 0),
      target: state.settings.target,
      isScored,
      isUp: of === up,
      isLeading: ahead.length < players.length && ahead.includes(of),
      fresh: isPlaced && of === event.seat,
      risk: showsRisk ? Math.round(odds(state, of).risk * 100) : null,
    };
  });
}

function prompt({ match: { state, players }, seat }: PlayProps<State>, w: Words): string {
  const { phase } = state;
  if (!isAsking(phase)) return w.flip7.roundOf(state.round, state.settings.target);
  if (phase.seat === seat) return phase.is === 'turn' ? w.flip7.yourTurn : w.flip7.aim[phase.card];
  const name = nameOf(item(players, phase.seat), w);
  return phase.is === 'turn' ? w.flip7.turnOf(name) : w.flip7.aiming(name, w.flip7.cards[phase.card]);
}

const SEATS_AT_ONCE = 5;

const sizeOf = (seats: number): string => (seats <= 4 ? 'few' : seats <= 9 ? 'some' : seats <= 20 ? 'many' : 'crowd');

export function Table(props: PlayProps<State>): ReactNode {
  const playFlip7 = usePlay<Move>();
  const { match, seat } = props;
  const { state } = match;
  const { phase } = state;
  const w = useWords();
  const [sheet, setSheet] = useState<'piles' | 'scores' | null>(null);
  const isSending = useLive(({ pending }) => pending.length > 0);
  const scroller = useRef<HTMLElement>(null);
  const rows = rowsFor(props);
  const asked = seat === null ? null : askedOf(state, seat);
  // The others, in the order in which they follow me.
  const others = range(rows.length)
    .map((step) => (step + (seat ?? -1) + 1) % rows.length)
    .filter((of) => of !== seat);

  // A large table is laid a few seats at a time, so that a slow phone is never held up for long.
  const [laid, setLaid] = useState(SEATS_AT_ONCE);
  useEffect(() => {
    if (laid >= rows.length) return;
    const frame = requestAnimationFrame(() => startTransition(() => setLaid(laid + SEATS_AT_ONCE)));
    return () => cancelAnimationFrame(frame);
  }, [laid, rows.length]);

  const up = asked ? null : seatUp(state);
  useEffect(() => {
    if (up === null) return;
    // Scrolling lays the page out, so it waits for a task of its own.
    const task = setTimeout(() =>
      scroller.current?.querySelector('[data-up=true]')?.scrollIntoView({ block: 'nearest' }),
    );
    return () => clearTimeout(task);
  }, [up]);

  return (
    <div
      className={css.flip7}
      data-size={sizeOf(others.length)}
      data-roomy={others.length <= 2}
      data-seated={seat !== null}
    >
      <Dealing {...props} onOpen={() => setSheet('piles')} />
      <Scroller ref={scroller} className={css.seats} label={w.flip7.table}>
        {asked?.is === 'aiming' ? (
          <fieldset
            className={`${css.seatGrid} ${css.targets}`}
            data-rows={Math.min(4, asked.targets.length)}
            aria-label={w.flip7.chooseTarget}
            disabled={isSending}
          >
            {[...others, asked.seat]
              .filter((of) => asked.targets.includes(of))
              .map((target) => (
                <button
                  key={target}
                  type="button"
                  data-next
                  onClick={() => playFlip7({ type: 'aim', ask: state.ask, target })}
                >
                  <SeatRow {...item(rows, target)} isUp={false} fresh={false} />
                </button>
              ))}
          </fieldset>
        ) : (
          <ul className={css.seatGrid} data-rows={others.length}>
            {others.slice(0, laid).map((of) => (
              <li key={of}>
                <SeatRow {...item(rows, of)} />
              </li>
            ))}
          </ul>
        )}
      </Scroller>
      <div className={css.near} data-mine={asked !== null}>
        <div className={`row ${css.prompt}`}>
          <p className="display grow">{prompt(props, w)}</p>
          {isAsking(phase) && phase.until !== null && <Countdown until={phase.until} />}
          <IconButton icon="sheet" label={w.flip7.scoreSheet} onClick={() => setSheet('scores')} />
        </div>
        {seat !== null && (
          <section className={css.mine} aria-label={w.flip7.yourHand}>
            <SeatRow {...item(rows, seat)} />
          </section>
        )}
        {seat !== null && <Choices state={state} seat={seat} paused={match.paused} />}
      </div>
      {sheet === 'piles' && (
        <Dialog title={w.flip7.piles} onClose={() => setSheet(null)}>
          <Piles state={state} seat={seat} />
        </Dialog>
      )}
      {sheet === 'scores' && (
        <Dialog title={w.flip7.scoreSheet} onClose={() => setSheet(null)}>
          <ScoreSheet match={match} />
        </Dialog>
      )}
    </div>
  );
}
