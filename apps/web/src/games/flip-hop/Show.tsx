import type { Match } from '@flipnight/protocol/match/state';
import type { Player } from '@flipnight/protocol/people/state';
import { CLOSEST, closeness } from '@flipnight/rules/flip-hop/closeness';
import { cardsOf, sideOf, sidesOf } from '@flipnight/rules/flip-hop/sides';
import type { State } from '@flipnight/rules/flip-hop/state';
import { cardsToWin, isIn } from '@flipnight/rules/flip-hop/state';
import { best, item, range } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useRoom } from '../../session/client.ts';
import { Countdown } from '../../session/time.tsx';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import type { Mood } from '../../ui/Character.tsx';
import { vars } from '../../ui/motion.ts';
import { type Standing, Standings } from '../../ui/Standings.tsx';
import { teamProfile } from '../../ui/TeamTag.tsx';
import { Dock, isInDock } from './Dock.tsx';
import { Shout } from './Forfeits.tsx';
import { ObjectiveCard } from './ObjectiveCard.tsx';
import { Rerun, useHasRerun } from './Rerun.tsx';
import { Rival, WonCards } from './Rival.tsx';
import css from './Show.module.css';
import { Verdict } from './Verdict.tsx';
import { useWords, type Words } from './words/words.ts';

/** The space for the racers, in rem, and the height that a name, a bar and cards add to each grid. */
const [WIDTH, WIDTH_BESIDE_AUDIENCE, HEIGHT] = [54, 46, 37];
const LABELS = 3.3;
const GAP = 0.6;
/** Up to this many dance, and have their characters with them. */
const FEW = 4;
/** The least width for a character and a name that stand beside a grid. */
const FLANK = 5.6;
/** It runs on into the countdown. */
const RERUN_MS = 3200;
const MOST_LISTED = 8;

interface Layout {
  readonly across: number;
  readonly thumb: string;
  readonly spare: number;
  /** Where the racer stands: over the grid, or beside it, which leaves two rows all the height. */
  readonly flank?: string;
}

/** The columns that give so many racers the largest grids. */
function fit(racers: number, width: number): Layout {
  if (racers > 2 && racers <= FEW) {
    const thumb = Math.min(HEIGHT / 2 - 1.7, width / 2 - GAP - FLANK);
    return { across: 2, thumb: `${thumb}rem`, spare: 0, flank: `${width / 2 - GAP - thumb}rem` };
  }
  const size = (across: number): number =>
    Math.min(width / across - GAP, (HEIGHT / Math.ceil(racers / across) - GAP - LABELS) * (racers > 12 ? 1 : 0.93), 26);
  const across = best(
    range(racers).map((index) => index + 1),
    size,
  );
  return { across, thumb: `${size(across)}rem`, spare: width - across * (size(across) + GAP) };
}

interface PartProps {
  readonly state: State;
  readonly players: readonly Player[];
}

/** Each side's cards, before the latest round and after it. */
function standingsOf({ state, players }: PartProps, w: Words): (Standing & { readonly isOut: boolean })[] {
  const last = state.verdicts.at(-1);
  const taker = last?.outcome === 'match' ? last.claims[0]?.seat : null;
  return sidesOf(state).map((side, index) => {
    const [after, gain] = [cardsOf(state, side), side.filter((seat) => seat === taker).length];
    const player = state.teams ? { ...teamProfile(index, w), id: `team ${index}`, bot: null } : item(players, index);
    const isOut = !side.some((seat) => isIn(item(state.racers, seat)));
    return {
      player,
      isOut,
      after,
      before: after - gain,
      note: isOut ? w.hop.out : gain ? '+1' : '',
    };
  });
}

/** Under the winning moves: who is ahead. In a big race, only those with a card. */
function CardsWon(props: PartProps): ReactNode {
  const w = useWords();
  const all = standingsOf(props, w).toSorted((a, b) => b.after - a.after);
  const shown = all.length > MOST_LISTED ? all.filter(({ after }) => after > 0).slice(0, MOST_LISTED) : all;
  return (
    <ol className={css.tally} aria-label={w.show.standings}>
      {shown.map(({ player, after }) => (
        <li key={player.id} className="row">
          <Who of={player} />
          <WonCards cards={after} toWin={cardsToWin(props.state)} />
        </li>
      ))}
    </ol>
  );
}

function Subject({ state, players, layout }: PartProps & { readonly layout: Layout }): ReactNode {
  const w = useWords();
  const { phase, racers, settings, verdicts } = state;
  if (useHasRerun(state))
    return (
      <div className={css.verdict}>
        <Rerun state={state} players={players} ms={RERUN_MS} />
        <CardsWon state={state} players={players} />
      </div>
    );
  if (phase.is === 'verdict')
    return (
      <div className={css.verdict}>
        <Verdict state={state} players={players} since={phase.since} isBrief />
      </div>
    );
  if (phase.is === 'ready' && verdicts.length > 0) {
    const entries = standingsOf({ state, players }, w);
    const columns = Math.ceil(entries.length / 12);
    const rows = Math.ceil(entries.length / columns);
    return (
      <div className={css.between} style={vars({ rows: Math.max(6, rows, columns * 4) })}>
        <Standings label={w.show.standings} entries={entries} columns={columns} />
      </div>
    );
  }
  const rights = racers.map((_, seat) => closeness(state, seat));
  const isAnyNear = rights.includes(CLOSEST);
  const moodOf = (right: number): Mood => (right === CLOSEST ? 'keen' : isAnyNear ? 'nervous' : 'calm');
  return (
    <ul
      className={css.racers}
      aria-label={w.hop.racers}
      style={vars({ ...layout })}
      data-flanked={layout.flank !== undefined}
      data-any-near={isAnyNear}
      data-dancing={phase.is === 'race' && phase.claims.length === 0}
    >
      {racers.map((racer, seat) => (
        <Rival
          key={item(players, seat).id}
          player={item(players, seat)}
          racer={racer}
          mode={settings.forfeits}
          toWin={cardsToWin(state)}
          cards={cardsOf(state, sideOf(state, seat))}
          team={state.teams?.[seat]}
          right={item(rights, seat)}
          mood={racers.length <= FEW ? moodOf(item(rights, seat)) : undefined}
        />
      ))}
    </ul>
  );
}

/** Names that come to more than this would not fit over the objective. */
const MOST_LETTERS = 22;

function Stakes(props: PartProps): ReactNode {
  const w = useWords();
  const toWin = cardsToWin(props.state);
  const near = standingsOf(props, w).filter(({ after, isOut }) => !isOut && after > 0 && after === toWin - 1);
  const names = near.map(({ player }) => nameOf(player, w));
  const isNamed = names.length > 0 && names.join(', ').length <= MOST_LETTERS;
  return (
    props.state.lastRound === undefined && (
      <p className="display" role="status" data-near={isNamed}>
        {isNamed ? w.hop.oneAway(names) : w.hop.firstTo(toWin)}
      </p>
    )
  );
}

export function Show({ match: { state, players } }: { readonly match: Match<State> }): ReactNode {
  const w = useWords();
  const { phase } = state;
  const layout = fit(
    players.length,
    useRoom(({ options }) => (options.audience ? WIDTH_BESIDE_AUDIENCE : WIDTH)),
  );
  if (isInDock(state)) return <Dock state={state} players={players} seat={null} isUntouched />;
  // What the racers leave of the width goes to the objective.
  return (
    <div className={css.show} style={vars({ spare: phase.is === 'race' ? Math.min(6, layout.spare) : 0 })}>
      <div className={css.card}>
        <div className={css.head}>
          <h2>{w.hop.round(state.round)}</h2>
          <Stakes state={state} players={players} />
        </div>
        <ObjectiveCard state={state} seat={null} players={players} />
        {phase.is === 'race' && phase.claims.length === 0 && phase.until !== null && <Countdown until={phase.until} />}
      </div>
      <Subject state={state} players={players} layout={layout} />
      <Shout state={state} players={players} />
    </div>
  );
}
