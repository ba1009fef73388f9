import { splitsOf } from '@flipnight/rules/flip-hop/ghosts';
import type { Racer, Run, Settings, State } from '@flipnight/rules/flip-hop/state';
import { cardsToWin, OBJECTIVES } from '@flipnight/rules/flip-hop/state';
import { MISS_MS } from '@flipnight/rules/flip-hop/timings';
import { sum } from '@flipnight/rules/lists';
import type { Words } from './words/words.ts';

/** The line over a racer's tiles. Beside forfeits it says only what is special to them: a handicap, or Easy. */
export function raceLine({ help, facing, forfeits }: Racer, { hop }: Words): string {
  return [forfeits.length === 0 && hop.copyIt, help && hop.copyTheRest(help), !facing && hop.anyWay]
    .filter(Boolean)
    .join(' ');
}

/** The same in a run, at any time. */
export function runLine(state: State, { spares, misses }: Run, w: Words): string {
  const { phase, round } = state;
  if (phase.is === 'race') return misses > 0 ? w.run.missed(misses * MISS_MS) : w.hop.copyIt;
  const last = state.verdicts.at(-1);
  if (last?.outcome === 'timeUp' && !spares.includes(round)) return w.run.timeUp(last.round);
  if (phase.is === 'verdict') return w.run.soFar(sum(splitsOf(state)));
  return spares.includes(round) ? w.run.spare : w.run.ready(round, OBJECTIVES);
}

/** What a lesson says of the game that is to be played: its aim, and what a wrong claim costs. */
export function stakesOf(settings: Partial<Settings>, { hop: { lesson } }: Words): { aim: string; risk: string } {
  const { mode = 'race', forfeits, hard } = settings;
  const cards = cardsToWin({ settings });
  if (mode !== 'race')
    return { aim: lesson.alone(cards), risk: mode === 'solo' ? lesson.risks.none : lesson.risks.card };
  return { aim: lesson.race(cards), risk: lesson.risks[hard ? 'out' : forfeits === 'off' ? 'card' : 'forfeit'] };
}
