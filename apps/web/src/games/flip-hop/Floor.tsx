import type { Player } from '@flipnight/protocol/room';
import { isIn, type Racer, type State } from '@flipnight/rules/flip-hop/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { memo, type ReactNode, useEffect, useState } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { useClient, useLive } from '../../session/client.ts';
import { Countdown, clockFace, useFromClock } from '../../session/time.tsx';
import { nameOf, ownColour } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import type { PlayProps } from '../game.ts';
import css from './Floor.module.css';
import { ForfeitList, Shout } from './Forfeits.tsx';
import { forfeitLine, forfeitWords } from './forfeit-words.ts';
import { Hands } from './Hands.tsx';
import interludeCss from './interlude.module.css';
import { MyBoard } from './MyBoard.tsx';
import { ObjectiveCard } from './ObjectiveCard.tsx';
import { Rival, WonCards } from './Rival.tsx';
import { withPending } from './racing.ts';
import { TryIt } from './TryIt.tsx';
import { Verdict } from './Verdict.tsx';
import { Sentence, Voting } from './Voting.tsx';
import { useWords, type Words } from './words/words.ts';

interface PartProps {
  readonly state: State;
  readonly players: readonly Player[];
  /** Null for spectators, and for a player who is out. */
  readonly racing: Seat | null;
}

type SideProps = { readonly state: State; readonly seat: Seat | null };

/** My own side of the table depends on the phase and on some of my racer alone, so a rival's move leaves it be. */
const isSameFor =
  (read: (racer: Racer | undefined) => unknown) =>
  (before: SideProps, after: SideProps): boolean => {
    const parts = ({ state, ...rest }: SideProps): unknown[] => [
      state.phase,
      read(state.racers[rest.seat ?? -1]),
      ...Object.values(rest),
    ];
    const was = parts(before);
    return parts(after).every((part, index) => part === was[index]);
  };
const hasSameRacer = isSameFor((racer) => racer);
const hasSameForfeits = isSameFor((racer) => racer?.forfeits);

const SteadyObjective = memo(ObjectiveCard, hasSameForfeits);
const SteadyBoard = memo(MyBoard, hasSameRacer);
const SteadyHands = memo(Hands, hasSameRacer);

function Stopwatch({ since }: { readonly since: number }): ReactNode {
  const { gameNow } = useClient();
  return (
    <span className="tag display" role="timer">
      {clockFace(useFromClock(() => Math.max(0, Math.floor((gameNow() - since) / 1000))))}
    </span>
  );
}

function statusLine({ state, players, racing }: PartProps, w: Words): string {
  const { phase, round, settings } = state;
  if (phase.is === 'ready') return w.hop.say.readied(round, nameOf(item(players, state.flipper), w));
  if (phase.is !== 'race' && phase.is !== 'countdown') return w.hop.round(round);
  const racer = racing === null ? null : item(state.racers, racing);
  const forfeits = racer?.forfeits.map(
    ({ forfeit }) =>
      `${forfeitWords(forfeit, settings.forfeits, w).emblem} ${forfeitLine(forfeit, settings.forfeits, w)}`,
  );
  return forfeits?.join(' · ') || (racer ? (racer.facing ? w.hop.copyIt : w.hop.copyItEasy) : w.hop.round(round));
}

function Status(props: PartProps): ReactNode {
  const { state, players, racing } = props;
  const { phase, settings } = state;
  const w = useWords();
  const [isOpen, setOpen] = useState(false);
  const until =
    phase.is === 'vote' || phase.is === 'ready' || (phase.is === 'race' && phase.claims.length === 0)
      ? phase.until
      : null;
  return (
    <div className={`row ${css.hopStatus}`} data-mode={settings.mode}>
      {racing !== null && <WonCards racer={item(state.racers, racing)} />}
      {settings.mode !== 'solo' && <p className="grow">{statusLine(props, w)}</p>}
      {settings.mode === 'race' && until !== null && <Countdown until={until} />}
      {settings.mode === 'practice' && phase.is === 'race' && <Stopwatch since={phase.since} />}
      {settings.mode === 'race' && (
        <IconButton icon="sheet" label={w.hop.forfeitsTitle} onClick={() => setOpen(true)} />
      )}
      {isOpen && (
        <Dialog title={w.hop.forfeitsTitle} onClose={() => setOpen(false)}>
          <ForfeitList state={state} players={players} />
          <p className="soft">{w.hop.pile(state.pile)}</p>
        </Dialog>
      )}
    </div>
  );
}

/** What takes the tiles' place between races, if anything does. */
function useInterlude({ state, players, racing }: PartProps, seat: Seat | null): ReactNode {
  const { phase, settings } = state;
  const hasTried = useMemory((memory) => memory.triedTiles);
  const hasRaced = racing !== null && phase.is === 'race';
  useEffect(() => {
    if (hasRaced) remember({ triedTiles: true });
  }, [hasRaced]);

  if (phase.is === 'verdict') return <Verdict state={state} players={players} />;
  if (phase.is === 'vote') return <Voting state={state} vote={phase} seat={seat} players={players} />;
  if (phase.is === 'sentence')
    return <Sentence player={item(players, phase.seat)} held={phase.held} mode={settings.forfeits} />;
  if (phase.is === 'race' || racing === null) return null;
  if (!hasTried && settings.mode !== 'solo') return <TryIt />;
  // Forfeits kept on honour need everybody to know them.
  const showsForfeits =
    phase.is === 'ready' &&
    settings.forfeits === 'inPerson' &&
    state.racers.some(({ forfeits }) => forfeits.length > 0);
  return (
    showsForfeits && (
      <div className={`panel ${interludeCss.interlude} ${css.onHonour}`} data-part="interlude">
        <ForfeitList state={state} players={players} />
      </div>
    )
  );
}

export function Floor({ match, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  const { players } = match;
  const state = withPending(
    match.state,
    useLive((live) => live.pending),
  );
  const racing = seat !== null && isIn(item(state.racers, seat)) ? seat : null;
  const part = { state, players, racing };
  const interlude = useInterlude(part, seat);
  const rivals = players.length - Number(racing !== null);
  return (
    <div
      className={css.hop}
      data-racing={racing !== null}
      data-rivals={rivals}
      style={racing === null ? undefined : ownColour(item(players, racing))}
    >
      <SteadyObjective state={state} seat={racing} players={players} />
      {rivals > 0 && (
        <ul className={css.rivals} aria-label={w.hop.racers}>
          {players.map(
            (player, of) =>
              of !== racing && (
                <Rival key={player.id} player={player} racer={item(state.racers, of)} mode={state.settings.forfeits} />
              ),
          )}
        </ul>
      )}
      <Status {...part} />
      {(interlude || racing !== null) && (
        <div className={css.hopMiddle}>
          {interlude || (racing !== null && <SteadyBoard state={state} seat={racing} />)}
        </div>
      )}
      {racing !== null && <SteadyHands state={state} seat={racing} paused={match.paused} />}
      <Shout state={state} players={players} />
    </div>
  );
}
