import { CARDS_TO_WIN } from '@flipnight/rules/flip-hop/state';
import { range } from '@flipnight/rules/lists';
import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

/** Like is compared with like, so each number of cards has its own. */
export const trialRecord = (level: string, cards: number): string =>
  cards === CARDS_TO_WIN ? `${level}-game` : `${level}-game-${cards}`;

export function useAbout(): About {
  const { about, hop, seconds } = useWords();
  return {
    ...about,
    minutes: 10,
    alone: [
      { label: hop.steps.title, group: 'children', icon: 'smile', path: '/first-steps' },
      { label: about.solo, group: 'children', icon: 'picture', settings: { mode: 'solo' } },
      { label: about.practice, group: 'practice', icon: 'stopwatch', settings: { mode: 'practice' } },
    ],
    bests: [
      { level: 'hop', note: '' },
      { level: 'hop-easy', note: ` (${hop.easy})` },
    ].flatMap(({ level, note }) => [
      ...range(9).map((below) => ({
        record: trialRecord(level, below + 1),
        label: hop.review.total(below + 1),
        format: (ms: number) => seconds(ms) + note,
      })),
      { record: `${level}-round`, label: hop.review.fastest, format: (ms: number) => seconds(ms) + note },
    ]),
  };
}
