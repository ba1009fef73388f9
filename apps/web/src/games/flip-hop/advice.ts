import type { Racer, Settings } from '@flipnight/rules/flip-hop/state';
import { cardsToWin } from '@flipnight/rules/flip-hop/state';
import type { Words } from './words/words.ts';

/** The line over a racer's tiles. Beside forfeits it says only what is special to them: a handicap, or Easy. */
export function raceLine({ help, facing, forfeits }: Racer, { hop }: Words): string {
  return [forfeits.length === 0 && hop.copyIt, help && hop.copyTheRest(help), !facing && hop.anyWay]
    .filter(Boolean)
    .join(' ');
}

/** What a lesson says of the game that is to be played: its aim, and what a wrong claim costs. */
export function stakesOf(settings: Partial<Settings>, { hop: { lesson } }: Words): { aim: string; risk: string } {
  const { mode = 'race', forfeits, hard } = settings;
  const cards = cardsToWin({ settings });
  if (mode !== 'race')
    return { aim: lesson.alone(cards), risk: mode === 'solo' ? lesson.risks.none : lesson.risks.card };
  return { aim: lesson.race(cards), risk: lesson.risks[hard ? 'out' : forfeits === 'off' ? 'card' : 'forfeit'] };
}
