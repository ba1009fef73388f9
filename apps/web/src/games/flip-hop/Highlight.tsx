import { bestRace } from '@flipnight/rules/flip-hop/awards';
import type { State, Verdict } from '@flipnight/rules/flip-hop/state';
import { item, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { PersonalBest } from '../../session/PersonalBest.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { BestMoment } from '../../ui/BestMoment.tsx';
import type { PlayProps } from '../game.ts';
import { trialRecord } from './about.ts';
import { Faces } from './Faces.tsx';
import css from './Highlight.module.css';
import { useWords } from './words/words.ts';

function Times({ state }: { readonly state: State }): ReactNode {
  const w = useWords();
  const timesOf = (verdicts: readonly Verdict[]): number[] =>
    verdicts.flatMap(({ claims }) => claims.map(({ ms }) => ms));
  const { cards } = item(state.racers, 0);
  const level = item(state.racers, 0).facing ? 'hop' : 'hop-easy';
  return (
    <>
      <PersonalBest
        record={trialRecord(level, cards)}
        label={w.hop.review.total(cards)}
        value={sum(timesOf(state.verdicts))}
        format={w.seconds}
      />
      <PersonalBest
        record={`${level}-round`}
        label={w.hop.review.fastest}
        value={Math.min(...timesOf(state.verdicts.filter(({ outcome }) => outcome === 'match')))}
        format={w.seconds}
      />
    </>
  );
}

/** A child who has played Solo sees the pictures that they made, and no times. */
function Pictures({ state }: { readonly state: State }): ReactNode {
  const w = useWords();
  return (
    <div className={css.pictures} data-dancing>
      {state.verdicts.map(({ round, objective }) => (
        <Faces key={round} faces={objective} label={w.hop.round(round)} />
      ))}
    </div>
  );
}

export function Highlight({ match: { state, players }, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  if (state.settings.mode === 'solo') return <Pictures state={state} />;
  if (state.settings.mode === 'practice' && seat !== null) return <Times state={state} />;
  const race = bestRace(state);
  if (!race) return null;
  const { verdict, winner, beaten } = race;
  const name = (of: number): string => nameOf(item(players, of), w);
  const line = beaten
    ? w.hop.best.photo(verdict.round, name(winner.seat), name(beaten.seat), beaten.ms - winner.ms)
    : w.hop.best.fastest(verdict.round, name(winner.seat), winner.ms);
  return (
    <BestMoment line={line}>
      <Faces faces={verdict.objective} label={w.hop.objective} />
    </BestMoment>
  );
}
