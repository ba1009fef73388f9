import type { Player } from '@flipnight/protocol/people/state';
import { racingTotals, winnerOn } from '@flipnight/rules/cards/ending';
import { leaders, standings } from '@flipnight/rules/cards/score';
import type { BestRound, Sheet } from '@flipnight/rules/cards/sheet';
import { raceOf, totalsAfter } from '@flipnight/rules/cards/sheet';
import type { State } from '@flipnight/rules/cards/state';
import { item, range } from '@flipnight/rules/lists';
import { membersOf } from '@flipnight/rules/teams';
import type { ReactNode } from 'react';
import { Avatar, colourOf, nameOf, Who } from '../../ui/Avatar.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { teamProfile } from '../../ui/TeamTag.tsx';
import type { Words } from './deck.ts';
import { useDeck, useWords } from './deck.ts';
import css from './ScoreSheet.module.css';

export interface SheetProps {
  readonly state: Sheet & Pick<State, 'lastRound'> & { readonly settings: { readonly target: number } };
  readonly players: readonly Player[];
}

/** Those who race: the teams, or else the players. */
export const sidesIn = ({ teams }: Sheet, players: readonly Player[], w: Words): readonly Player[] =>
  teams ? membersOf(teams).map((_, team) => ({ ...teamProfile(team, w), id: `team ${team}`, bot: null })) : players;

/** Given a round to light, it is a sketch of that round, with no labels. */
export function RaceChart({ state, players, lit }: SheetProps & { readonly lit?: BestRound }): ReactNode {
  const w = useWords();
  const [race, sides] = [raceOf(state), sidesIn(state, players, w)];
  // Once a last round has been called, the target is no longer what ends the game.
  const target = state.lastRound === undefined && !lit ? state.settings.target : null;
  const top = Math.max(1, target ?? 0, ...race.flat());
  const height = (total: number): number => 100 - (100 * Math.max(0, total)) / top;
  const line = (side: number): string[] =>
    race.map((totals, played) => `${(100 * played) / state.rounds.length},${height(item(totals, side))}`);
  return (
    <div
      className={css.raceChart}
      role="img"
      aria-label={target === null ? w.ending.chart : w.table.chart(target)}
      data-sketch={lit !== undefined}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {target !== null && <path d={`M0 ${height(target)}h100`} stroke="var(--soft)" strokeDasharray="4 6" />}
        {sides.map((player, side) => (
          <polyline
            key={player.id}
            points={line(side).join(' ')}
            stroke={colourOf(player)}
            opacity={lit && lit.side !== side ? 0.4 : 1}
          />
        ))}
        {lit && (
          <polyline
            className={css.lit}
            points={line(lit.side)
              .slice(lit.round - 1, lit.round + 1)
              .join(' ')}
          />
        )}
      </svg>
      {target !== null && (
        <span className="soft" style={{ top: `${height(target)}%` }}>
          {target}
        </span>
      )}
      {!lit &&
        sides.map((player, side) => (
          <b key={player.id} style={{ top: `${height(item(item(race, race.length - 1), side))}%` }}>
            <Avatar of={player} />
          </b>
        ))}
    </div>
  );
}

type LiveProps = { readonly state: State; readonly players: readonly Player[] };

function IfItEndedNow({ state, players }: LiveProps): ReactNode {
  const w = useWords();
  const totals = standings(useDeck().scoring, state);
  const now = racingTotals(state, totals);
  const sides = sidesIn(state, players, w);
  const names = new Intl.ListFormat(w.tag).format(leaders(now).map((seat) => nameOf(item(sides, seat), w)));
  const say = winnerOn(state, totals) === null ? w.table.wouldLead : w.table.wouldWin;
  return (
    <p className="panel" style={{ overflowWrap: 'anywhere' }}>
      {say(names, w.figure(Math.max(...now)))}
    </p>
  );
}

export function ScoreSheet({ state, players }: LiveProps): ReactNode {
  return (
    <>
      {state.phase.is !== 'won' && state.phase.is !== 'scored' && <IfItEndedNow state={state} players={players} />}
      {state.rounds.length > 0 && <RaceChart state={state} players={players} />}
      <RoundTable state={state} players={players} />
    </>
  );
}

interface RowProps {
  readonly of: Player;
  readonly place?: number;
  /** The total first. */
  readonly figures: readonly number[];
  readonly isTeam?: boolean;
}

function Row({ of, place, figures, isTeam }: RowProps): ReactNode {
  const w = useWords();
  return (
    <tr data-team={isTeam}>
      <th scope="row">
        <span className="row">
          <span className={css.place}>{place}</span>
          <Who of={of} />
        </span>
      </th>
      {range(figures.length).map((column) => (
        <td key={column} className={column === 0 ? 'display' : undefined}>
          {w.figure(item(figures, column))}
        </td>
      ))}
    </tr>
  );
}

/** Ranked, with the latest round nearest the names, which stay put as it scrolls. Players stand under their team. */
export function RoundTable({ state, players }: SheetProps): ReactNode {
  const w = useWords();
  const { rounds, totals, teams } = state;
  const starts = totalsAfter(state, 0);
  const hasStarts = starts.some(Boolean);
  const columns = [totals, ...(hasStarts ? [starts] : []), ...rounds.toReversed()];
  const [sides, scores] = [sidesIn(state, players, w), racingTotals(state, totals)];
  const ranked = (among: readonly number[], by: readonly number[]): number[] =>
    among.toSorted((a, b) => item(by, b) - item(by, a));
  return (
    <>
      <Scroller label={w.table.byRound}>
        <table className={`figures pinned ${css.sheet}`}>
          <thead>
            <tr>
              <th scope="col">{w.player}</th>
              <th scope="col">{w.table.total}</th>
              {hasStarts && <th scope="col">{w.table.help.headStart}</th>}
              {range(rounds.length)
                .reverse()
                .map((round) => (
                  <th key={round} scope="col">
                    {round + 1}
                  </th>
                ))}
            </tr>
          </thead>
          {ranked(range(sides.length), scores).map((side) => (
            <tbody key={side}>
              <Row
                of={item(sides, side)}
                place={1 + scores.filter((score) => score > item(scores, side)).length}
                figures={columns.map((column) => item(racingTotals(state, column), side))}
                isTeam={teams !== undefined}
              />
              {teams &&
                ranked(item(membersOf(teams), side), totals).map((seat) => (
                  <Row key={seat} of={item(players, seat)} figures={columns.map((column) => item(column, seat))} />
                ))}
            </tbody>
          ))}
        </table>
      </Scroller>
      {teams && <p className="soft">{w.ending.average}</p>}
    </>
  );
}
