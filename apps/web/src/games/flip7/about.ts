import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

export function useAbout(): About {
  const { about, table } = useWords();
  return {
    ...about,
    minutes: 20,
    feat: { ...about.feat, isMishap: true },
    alone: [
      { label: about.daily, group: 'everyDay', icon: 'calendar', path: '/daily' },
      { label: about.puzzles, group: 'everyDay', icon: 'puzzle', path: '/puzzles' },
      { label: about.challenge, group: 'practice', icon: 'cup', settings: { turnSeconds: 0 } },
    ],
    againstBots: { turnSeconds: 0 },
    bests: [{ record: 'flip7', label: table.review.challenge, format: table.review.rounds }],
  };
}
