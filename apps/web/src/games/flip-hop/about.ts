import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

export function useAbout(): About {
  const { about, hop, seconds } = useWords();
  return {
    ...about,
    alone: [
      { label: about.solo, settings: { mode: 'solo' } },
      { label: about.practice, settings: { mode: 'practice' }, icon: 'stopwatch' },
    ],
    bests: [
      { level: 'hop', note: '' },
      { level: 'hop-easy', note: ` (${hop.easy})` },
    ].flatMap(({ level, note }) => [
      { record: `${level}-game`, label: hop.review.total, format: (ms: number) => seconds(ms) + note },
      { record: `${level}-round`, label: hop.review.fastest, format: (ms: number) => seconds(ms) + note },
    ]),
  };
}
