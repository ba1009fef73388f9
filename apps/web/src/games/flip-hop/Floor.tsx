import type { Player } from '@flipnight/protocol/people/state';
import { splitsOf } from '@flipnight/rules/flip-hop/ghosts';
import { predictions } from '@flipnight/rules/flip-hop/predictions';
import { isRoutine } from '@flipnight/rules/flip-hop/shorthand';
import { cardsOf, sideOf } from '@flipnight/rules/flip-hop/sides';
import type { Event } from '@flipnight/rules/flip-hop/state';
import { cardsToWin, isOnFloor, type State } from '@flipnight/rules/flip-hop/state';
import type { Seat } from '@flipnight/rules/game';
import { item, sum } from '@flipnight/rules/lists';
import { type ReactNode, useEffect } from 'react';
import { ActingAs } from '../../session/ActingAs.tsx';
import { SidePrediction } from '../../session/SidePrediction.tsx';
import { useSeats } from '../../session/seats.ts';
import { nameOf, ownColour, Who } from '../../ui/Avatar.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import type { PlayProps } from '../game.ts';
import { Dock, isInDock } from './Dock.tsx';
import css from './Floor.module.css';
import { ForfeitList, Shout } from './Forfeits.tsx';
import { Hands } from './Hands.tsx';
import { useInView } from './in-view.ts';
import interludeCss from './interlude.module.css';
import { MyBoard } from './MyBoard.tsx';
import { memoMySide } from './memo-my-side.ts';
import { ObjectiveCard } from './ObjectiveCard.tsx';
import { rememberOfTiles, useTileMemory } from './Preferences.tsx';
import { Rerun, useHasRerun } from './Rerun.tsx';
import { Rival } from './Rival.tsx';
import { Ghost } from './RunParts.tsx';
import { usePredicted } from './racing.ts';
import { Status } from './Status.tsx';
import { TryIt } from './TryIt.tsx';
import { Verdict } from './Verdict.tsx';
import { useWords } from './words/words.ts';

interface PartProps {
  readonly state: State;
  readonly players: readonly Player[];
  /** Null for spectators, and for a player who is out. */
  readonly racing: Seat | null;
}

/** It is over by the time that a prompt player has flipped the next objective. */
const RERUN_MS = 2200;

/** The board and the tolls show a routine act ahead of its answer by themselves. */
const isBeyondHands = (event: Event): boolean => !isRoutine(event);

const SteadyObjective = memoMySide((racer) => racer?.forfeits, ObjectiveCard);
const SteadyBoard = memoMySide((racer) => racer, MyBoard);
const SteadyHands = memoMySide((racer) => (racer?.forfeits.length ? racer : racer?.facing), Hands);

/** What takes the tiles' place between races, if anything does. */
function useInterlude({ state, players, racing }: PartProps): ReactNode {
  const { phase, settings } = state;
  const w = useWords();
  const hasTried = useTileMemory((memory) => memory.triedTiles);
  const hasRaced = racing !== null && phase.is === 'race';
  useEffect(() => {
    if (hasRaced) rememberOfTiles({ triedTiles: true });
  }, [hasRaced]);

  // A racer has their tiles back for the countdown.
  const rerun = useHasRerun(state) && phase.is !== 'countdown' && (
    <Rerun state={state} players={players} ms={RERUN_MS} />
  );
  if (phase.is === 'verdict') return rerun || <Verdict state={state} players={players} since={phase.since} />;
  if (phase.is === 'race' || racing === null) return rerun;
  if (!hasTried && settings.mode !== 'solo') return <TryIt settings={settings} isBrief />;
  // Forfeits kept on honour need everybody to know them.
  const showsForfeits =
    phase.is === 'ready' &&
    settings.forfeits === 'inPerson' &&
    state.racers.some(({ forfeits }) => forfeits.length > 0);
  return showsForfeits ? (
    <Scroller label={w.hop.forfeitsTitle} className={`panel ${interludeCss.interlude} ${css.onHonour}`}>
      <ForfeitList state={state} players={players} />
    </Scroller>
  ) : (
    rerun
  );
}

/** Two who share a tablet sit face to face, each with a side of the floor. */
export function Floor({ match, seat, seats = [] }: PlayProps<State>): ReactNode {
  const isShared = seats.length > 1;
  useEffect(() => {
    document.documentElement.toggleAttribute('data-face-to-face', isShared);
    return () => document.documentElement.removeAttribute('data-face-to-face');
  }, [isShared]);
  if (!isShared)
    return (
      <ActingAs player={match.players[seat ?? -1]}>
        <Side match={match} seat={seat} />
      </ActingAs>
    );
  return (
    <div className={css.faceToFace}>
      {seats.slice(0, 2).map((of, place) => (
        <section
          key={of}
          data-far={place === 1}
          aria-label={match.players[of]?.name}
          style={ownColour(item(match.players, of))}
        >
          <ActingAs player={match.players[of]}>
            <Side match={match} seat={of} isHalf />
          </ActingAs>
        </section>
      ))}
    </div>
  );
}

function Side({ match, seat, isHalf }: PlayProps<State> & { readonly isHalf?: boolean }): ReactNode {
  const w = useWords();
  const { players } = match;
  const state = usePredicted(match.state, isBeyondHands);
  const racing = seat !== null && isOnFloor(item(state.racers, seat)) ? seat : null;
  const part = { state, players, racing };
  const interlude = useInterlude(part);
  const { rivals: all, place } = useInView(state, racing);
  const seats = useSeats();
  // Whoever is across the tablet can be seen as it is.
  const rivals = isHalf ? all.filter((of) => !seats.includes(of)).slice(0, 4) : all;
  const question = seat === null ? null : predictions.forIdle(state, seat);
  const ghosts = state.run?.ghosts ?? [];
  if (isInDock(state)) return <Dock state={state} players={players} seat={seat} />;
  return (
    <div
      className={isHalf ? css.half : css.hop}
      data-racing={racing !== null}
      data-rivals={rivals.length + ghosts.length}
      style={racing === null ? undefined : ownColour(item(players, racing))}
    >
      <SteadyObjective state={state} seat={racing} players={players} />
      {isHalf && seat !== null && <Who of={item(players, seat)} />}
      {rivals.length + ghosts.length > 0 && !(interlude && racing === null) && (
        <ul className={css.rivals} aria-label={rivals.length > 0 ? w.hop.racers : w.apart.ghosts}>
          {rivals.map((of) => (
            <Rival
              key={of}
              player={item(players, of)}
              racer={item(state.racers, of)}
              mode={state.settings.forfeits}
              toWin={cardsToWin(state)}
              cards={cardsOf(state, sideOf(state, of))}
              team={state.teams?.[of]}
            />
          ))}
          {ghosts.map((ghost) => (
            <Ghost
              key={ghost.id}
              ghost={ghost}
              round={state.round}
              done={state.verdicts.length}
              ms={sum(splitsOf(state))}
            />
          ))}
        </ul>
      )}
      <Status
        {...part}
        place={place}
        isHalf={isHalf}
        sitsOut={seat === racing ? undefined : state.racers[seat ?? -1]?.isResting ? 'resting' : 'out'}
      />
      {(interlude || racing !== null) && (
        <div className={css.hopMiddle}>
          {interlude || (racing !== null && <SteadyBoard state={match.state} seat={racing} />)}
        </div>
      )}
      {racing !== null && <SteadyHands state={match.state} seat={racing} paused={match.paused} />}
      {question && seat !== null && (
        <div className={css.idle}>
          <SidePrediction
            match={match}
            seat={seat}
            question={question}
            asks={w.hop.asks.round}
            nameOption={(option) => nameOf(item(players, Number(option)), w)}
          />
        </div>
      )}
      {!isHalf && <Shout state={state} players={players} />}
    </div>
  );
}
