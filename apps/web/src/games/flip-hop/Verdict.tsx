import type { Player } from '@flipnight/protocol/room';
import { marginOf } from '@flipnight/rules/flip-hop/claims';
import type { Verdict as Judged, State } from '@flipnight/rules/flip-hop/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Scroller } from '../../ui/Scroller.tsx';
import { Faces } from './Faces.tsx';
import interludeCss from './interlude.module.css';
import { verdictLine } from './telling.ts';
import css from './Verdict.module.css';
import { useWords } from './words/words.ts';

export function RoundLines({
  verdict,
  players,
}: {
  readonly verdict: Judged;
  readonly players: readonly Player[];
}): ReactNode {
  const w = useWords();
  return (
    <table className="figures">
      <thead>
        <tr>
          <th scope="col">{w.player}</th>
          <th scope="col">{w.hop.moves}</th>
          <th scope="col">{w.hop.par}</th>
          <th scope="col">{w.hop.cellsLeft}</th>
        </tr>
      </thead>
      <tbody>
        {players.map((player, seat) => {
          const line = verdict.lines[seat];
          return (
            line && (
              <tr key={player.id}>
                <th scope="row">
                  <Who of={player} />
                </th>
                <td>{line.moves}</td>
                <td>{line.par}</td>
                <td>{line.wrong.length}</td>
              </tr>
            )
          );
        })}
      </tbody>
    </table>
  );
}

/** The claimer's grid, checked cell by cell against the objective above it. */
export function Verdict({ state, players }: { readonly state: State; readonly players: readonly Player[] }): ReactNode {
  const w = useWords();
  const verdict = item(state.verdicts, state.verdicts.length - 1);
  const name = (seat: number): string => nameOf(item(players, seat), w);
  const [first, ...later] = verdict.claims;
  return (
    <Scroller className={`panel ${interludeCss.interlude}`} data-part="interlude" label={w.hop.verdict}>
      <div className={`row ${css.judged}`} data-outcome={verdict.outcome}>
        {first && (
          <Faces
            faces={item(state.racers, first.seat).grid}
            label={w.hop.gridOf(name(first.seat))}
            wrong={verdict.lines[first.seat]?.wrong}
          />
        )}
        <div className="grow">
          <p className={css.outcome} aria-hidden="true">
            {{ match: '🎉', miss: '🙈', timeUp: '⏰' }[verdict.outcome]}
          </p>
          <h2>{verdictLine(verdict, name, w)}</h2>
          {later.map((claim) => (
            <p key={claim.seat} className="soft">
              {w.hop.say.margin(name(claim.seat), marginOf(verdict.claims, claim))}
            </p>
          ))}
        </div>
      </div>
      {state.settings.mode !== 'solo' && <RoundLines verdict={verdict} players={players} />}
    </Scroller>
  );
}
