import type { Player } from '@flipnight/protocol/room';
import { askedOf } from '@flipnight/rules/flip7/moves';
import { standings } from '@flipnight/rules/flip7/score';
import type { Move, State } from '@flipnight/rules/flip7/state';
import { isAsking } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { useLive } from '../../session/client.ts';
import { usePlay } from '../../session/commands.ts';
import { Countdown } from '../../session/time.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useHeldLine } from '../../ui/held-line.ts';
import { IconButton } from '../../ui/Icon.tsx';
import { useMedia } from '../../ui/media.ts';
import type { PlayProps } from '../game.ts';
import { Choices } from './Choices.tsx';
import { Dealing } from './Dealing.tsx';
import { MyHand } from './MyHand.tsx';
import { Piles } from './Piles.tsx';
import type { Runner } from './RaceTrack.tsx';
import { RaceTrack } from './RaceTrack.tsx';
import { Everybody, Rivals, Targets } from './Rivals.tsx';
import { RoundStandings } from './RoundStandings.tsx';
import { ScoreSheet } from './ScoreSheet.tsx';
import { seatUp, seatViews } from './seats.ts';
import type { Shown } from './shown.ts';
import { useShown } from './shown.ts';
import css from './Table.module.css';
import { caption, weightOf } from './telling.ts';
import type { Words } from './words/words.ts';
import { useWords } from './words/words.ts';

export function promptOf(state: State, players: readonly Player[], seat: Seat | null, w: Words): string {
  const { phase } = state;
  if (!isAsking(phase)) return w.flip7.roundOf(state.round, state.settings.target);
  if (phase.seat === seat) return phase.is === 'turn' ? w.flip7.yourTurn : w.flip7.aim[phase.card];
  const name = nameOf(item(players, phase.seat), w);
  return phase.is === 'turn' ? w.flip7.turnOf(name) : w.flip7.aiming(name, w.flip7.cards[phase.card]);
}

export function runnersOf(state: State, players: readonly Player[]): Runner[] {
  return standings(state).map((hoped, seat) => ({
    player: item(players, seat),
    banked: item(state.totals, seat),
    hoped,
  }));
}

function Caption({
  shown: { state, coming },
  players,
  seat,
}: {
  readonly shown: Shown;
  readonly players: readonly Player[];
  readonly seat: Seat | null;
}): ReactNode {
  const w = useWords();
  const { event, count } = state.news;
  const telling = { state, seat, w, name: (of: Seat) => nameOf(item(players, of), w) };
  const weight = coming ? 0 : weightOf(event, state);
  const text = coming?.afterShuffle ? w.flip7.say.reshuffled : weight > 0 ? (caption(event, telling) ?? '') : '';
  const line = useHeldLine({ key: count * 2 + Number(!coming), text, weight: coming?.afterShuffle ? 4 : weight });
  return (
    <p
      key={line?.key}
      className={`display ${css.caption}`}
      data-part="caption"
      data-long={(line?.text.length ?? 0) > 64}
    >
      {line?.text}
    </p>
  );
}

export function Table({ match, seat }: PlayProps<State>): ReactNode {
  const playFlip7 = usePlay<Move>();
  const { players } = match;
  const shown = useShown(match.state);
  const { state } = shown;
  const { phase } = state;
  const w = useWords();
  const [sheet, setSheet] = useState<'piles' | 'scoreSheet' | 'everybody' | null>(null);
  const isSending = useLive(({ pending }) => pending.length > 0);
  const isTall = useMedia('(min-height: 760px)');
  const views = seatViews(shown, players, (of) => seat === null || (state.settings.odds && of === seat));
  const asked = seat === null ? null : askedOf(state, seat);
  const aiming = asked?.is === 'aiming' ? asked : null;
  const aim = isSending ? null : (target: Seat): void => playFlip7({ type: 'aim', ask: state.ask, target });
  const sheets = {
    piles: () => <Piles state={state} seat={seat} />,
    scoreSheet: () => <ScoreSheet state={state} players={players} />,
    everybody: () => <Everybody views={views} />,
  };
  return (
    <div className={css.flip7} data-seated={seat !== null}>
      {aiming ? (
        <Targets views={views} asked={aiming} onAim={aim} />
      ) : (
        <Rivals state={state} views={views} seat={seat} onOpen={() => setSheet('everybody')} />
      )}
      <div className={css.middle} data-covered={(aiming?.targets.length ?? 0) > 8}>
        {phase.is === 'scored' && players.length > 1 ? (
          <div className={css.standings}>
            <RoundStandings state={state} players={players} rows={isTall ? 5 : 3} me={players[seat ?? -1]?.id} />
          </div>
        ) : (
          <Dealing shown={shown} players={players} onOpen={() => setSheet('piles')} />
        )}
        <Caption shown={shown} players={players} seat={seat} />
      </div>
      <RaceTrack runners={runnersOf(state, players)} target={state.settings.target} picked={seat ?? seatUp(state)} />
      <div className={css.near}>
        <div className={`row ${css.prompt}`} data-mine={asked !== null}>
          <p className="display grow">{promptOf(state, players, seat, w)}</p>
          {isAsking(phase) && phase.until !== null && <Countdown until={phase.until} />}
          <IconButton icon="sheet" label={w.flip7.scoreSheet} onClick={() => setSheet('scoreSheet')} />
        </div>
        {seat !== null && (
          <MyHand
            view={item(views, seat)}
            isScored={phase.is === 'scored'}
            isAsked={asked?.is === 'turn'}
            onAim={aim && aiming?.targets.includes(seat) ? () => aim(seat) : null}
          />
        )}
        {seat !== null && <Choices state={state} seat={seat} paused={match.paused} />}
      </div>
      {sheet && (
        <Dialog title={sheet === 'everybody' ? w.show.everybody : w.flip7[sheet]} onClose={() => setSheet(null)}>
          {sheets[sheet]()}
        </Dialog>
      )}
    </div>
  );
}
