import type { Player } from '@flipnight/protocol/people/state';
import { leaders } from '@flipnight/rules/cards/score';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Move, State } from '@flipnight/rules/scorepad/state';
import { dealerOf, endsAt, isTieBreak, scoresOf } from '@flipnight/rules/scorepad/state';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useClient, useIsHost } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useDraft } from '../../session/drafts.ts';
import { Countdown } from '../../session/time.tsx';
import { Name, nameOf } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { CountUp } from '../../ui/CountUp.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import type { SheetProps } from '../cards/ScoreSheet.tsx';
import { RaceChart, RoundTable } from '../cards/ScoreSheet.tsx';
import { signed } from '../cards/SeatCard.tsx';
import { seatsAfter } from '../cards/seats.ts';
import type { PlayProps } from '../game.ts';
import { HandForm } from './HandForm.tsx';
import css from './Pad.module.css';
import { useWords, type Words } from './words/words.ts';

export function roundLine(state: State, players: readonly Player[], w: Words): string {
  if (state.phase.is !== 'scoring') return w.pad.closing;
  const begins = w.table.say.roundBegan(state.sheet.length, nameOf(item(players, dealerOf(state)), w));
  return isTieBreak(state) ? `${w.pad.tieBreak} ${begins}` : begins;
}

export const sheetOf = (state: State): SheetProps['state'] => ({ ...scoresOf(state), settings: state.settings });

/** What a player needs: to reach the target, or in a tie-break to pass the leaders. */
export function needsOf(totals: readonly number[], seat: Seat, target: number): number {
  const top = Math.max(...totals);
  return Math.max(0, (top >= target && leaders(totals).length > 1 ? top + 1 : target) - item(totals, seat));
}

interface OpenHand {
  readonly seat: Seat;
  readonly round: number;
}

export function Pad({ match: { number, state, players }, seats = [] }: PlayProps<State>): ReactNode {
  const w = useWords();
  const { play } = useClient();
  const send = useSend();
  const isHost = useIsHost();
  const [looksAt, lookAt] = useDraft<number>('round');
  // The round is kept with the open form, since another phone may finish it meanwhile.
  const [open, setOpen] = useState<OpenHand | null>(null);
  const latest = state.sheet.length - Number(state.phase.is !== 'scoring');
  const round = Math.min(looksAt ?? latest, latest);
  const sheet = sheetOf(state);
  const name = (seat: Seat): string => nameOf(item(players, seat), w);
  const next =
    open &&
    seatsAfter(open.seat, players.length).find((seat) => seats.includes(seat) && !state.sheet[open.round - 1]?.[seat]);

  const ending = endsAt(state);
  const hold = (seat: Seat, on: boolean): unknown => play({ type: 'hold', on }, [], undefined, item(players, seat).id);

  /** While a hand that has been entered is open, the game does not end. */
  function begin(seat: Seat): void {
    setOpen({ seat, round });
    if (state.sheet[round - 1]?.[seat]) hold(seat, true);
  }

  function cancel(seat: Seat): void {
    setOpen(null);
    if (state.holds?.[seat]) hold(seat, false);
  }

  async function save(hand: OpenHand, move: Move, goesOn: boolean): Promise<boolean> {
    const answer = await play(move, [], undefined, item(players, hand.seat).id);
    if (!answer || 'refused' in answer) return false;
    setOpen(goesOn && typeof next === 'number' ? { seat: next, round: hand.round } : null);
    // One correction is often followed by another, so the pad stays on their round, even if the game now goes on.
    if (ending !== null) lookAt(hand.round);
    return true;
  }

  return (
    <div className={`${css.pad} stack`}>
      <div className="row">
        <IconButton icon="back" label={w.pad.earlier} disabled={round === 1} onClick={() => lookAt(round - 1)} />
        <h2 className="grow">{round === latest ? roundLine(state, players, w) : w.pad.correcting(round)}</h2>
        {ending !== null && <Countdown until={ending} />}
        <IconButton
          icon="next"
          label={w.pad.later}
          disabled={round === latest}
          onClick={() => lookAt(round + 1 === latest ? null : round + 1)}
        />
      </div>
      <ul className={css.players} aria-label={w.menu.people}>
        {players.map((player, seat) => {
          const entry = state.sheet[round - 1]?.[seat];
          const entered = entry && (entry.bust ? w.table.status.bust : signed(entry.points));
          const needs = needsOf(sheet.totals, seat, state.settings.target);
          return (
            <li key={player.id} className="row">
              <Character of={player} mood={entry ? (entry.bust ? 'bust' : 'smug') : 'calm'} />
              <span className={`grow ${css.who}`}>
                <Name of={player} />
                <span className="soft">
                  {[seat === (round - 1) % players.length && w.pad.deals, needs > 0 && w.pad.needs(needs)]
                    .filter(Boolean)
                    .join(' · ')}
                </span>
              </span>
              <span className={`display ${css.total}`}>
                <span className="unseen">{w.table.total} </span>
                <CountUp value={item(sheet.totals, seat)} />
              </span>
              {seats.includes(seat) ? (
                <button
                  type="button"
                  className={entry ? css.entry : `primary ${css.entry}`}
                  aria-label={w.pad.score(name(seat))}
                  onClick={() => begin(seat)}
                >
                  {entered ?? w.pad.scoreButton}
                </button>
              ) : (
                <span className={`display ${css.entry}`}>{entered ?? '…'}</span>
              )}
            </li>
          );
        })}
      </ul>
      {round !== latest && (
        <button type="button" onClick={() => lookAt(null)}>
          {w.pad.backTo(latest)}
        </button>
      )}
      {isHost && ending !== null && (
        <button type="button" className={`primary ${css.finish}`} onClick={() => send({ type: 'goOn', match: number })}>
          {w.pad.finish}
        </button>
      )}
      {sheet.rounds.length > 0 && (
        <section className="panel">
          <RaceChart state={sheet} players={players} />
          <RoundTable state={sheet} players={players} />
        </section>
      )}
      {open && (
        <Dialog title={w.pad.handOf(name(open.seat), open.round)} onClose={() => cancel(open.seat)}>
          <HandForm
            key={open.seat}
            state={state}
            {...open}
            next={typeof next === 'number' ? name(next) : null}
            onSave={(move, goesOn) => save(open, move, goesOn)}
          />
        </Dialog>
      )}
    </div>
  );
}
