import type { Player } from '@flipnight/protocol/people/state';
import { checkedAt, marginOf } from '@flipnight/rules/flip-hop/claims';
import type { Verdict as Judged, State } from '@flipnight/rules/flip-hop/state';
import { isIn } from '@flipnight/rules/flip-hop/state';
import { PHOTO_MS } from '@flipnight/rules/flip-hop/timings';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useIsBefore } from '../../session/time.tsx';
import { Name, nameOf, Who } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { vars } from '../../ui/motion.ts';
import { Scroller } from '../../ui/Scroller.tsx';
import { Faces } from './Faces.tsx';
import interludeCss from './interlude.module.css';
import { isPhotoFinish, verdictLine } from './narration.ts';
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

function PhotoFinish({
  verdict: { claims },
  players,
}: {
  readonly verdict: Judged;
  readonly players: readonly Player[];
}): ReactNode {
  const w = useWords();
  const close = claims.filter((claim) => marginOf(claims, claim) < PHOTO_MS).slice(0, 3);
  if (close.length < 2) return null;
  return (
    <div className={`art ${css.photo}`}>
      <h3>{w.hop.photoFinish}</h3>
      {close.map((claim, place) => (
        <p key={claim.seat} className="row" style={vars({ behind: Math.sqrt(marginOf(claims, claim) / PHOTO_MS) })}>
          <Name of={item(players, claim.seat)} />
          <span className={css.lane}>
            <Character of={item(players, claim.seat)} mood="keen" />
          </span>
          <span className="display">{place === 0 ? w.seconds(claim.ms) : `+${marginOf(claims, claim)} ms`}</span>
        </p>
      ))}
    </div>
  );
}

/** More lines than this are left to the review. */
const MOST_LINES = 4;

/** The claimer's grid, checked cell by cell against the objective, and only then the outcome. */
export function Verdict({
  state,
  players,
  since,
  isBrief,
}: {
  readonly state: State;
  readonly players: readonly Player[];
  readonly since: number;
  readonly isBrief?: boolean;
}): ReactNode {
  const w = useWords();
  const verdict = item(state.verdicts, state.verdicts.length - 1);
  const isChecking = useIsBefore(checkedAt(verdict, since));
  const name = (seat: number): string => nameOf(item(players, seat), w);
  const [first, second] = verdict.claims;
  const isPhoto = isPhotoFinish(verdict);
  const mood = isChecking ? 'nervous' : verdict.outcome === 'match' ? 'joy' : 'bust';
  return (
    <Scroller className={`panel ${interludeCss.interlude}`} label={w.hop.verdict}>
      <div className={`row ${css.judged}`} data-outcome={isChecking ? undefined : verdict.outcome}>
        {first && (
          <Faces
            faces={item(state.racers, first.seat).grid}
            label={w.hop.gridOf(name(first.seat))}
            wrong={verdict.lines[first.seat]?.wrong}
          />
        )}
        <div className="grow">
          {first ? <Character of={item(players, first.seat)} mood={mood} /> : <Icon name="stopwatch" />}
          <h2 key={mood}>
            {isChecking && first ? w.hop.say.checking(name(first.seat)) : verdictLine(verdict, state.settings, name, w)}
          </h2>
          {!isChecking && first && !isIn(item(state.racers, first.seat)) && (
            <p className="display">{w.hop.say.out(name(first.seat))}</p>
          )}
          {second && !isPhoto && (
            <p className="soft">{w.hop.say.margin(name(second.seat), marginOf(verdict.claims, second))}</p>
          )}
        </div>
      </div>
      <PhotoFinish verdict={verdict} players={players} />
      {state.settings.mode !== 'solo' && !isBrief && !isPhoto && players.length <= MOST_LINES && (
        <div style={{ visibility: isChecking ? 'hidden' : undefined }}>
          <RoundLines verdict={verdict} players={players} />
        </div>
      )}
    </Scroller>
  );
}
