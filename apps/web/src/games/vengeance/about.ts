import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

export function useAbout(): About {
  const { about } = useWords();
  return {
    ...about,
    minutes: 25,
    feat: { ...about.feat, isMishap: true },
    alone: [],
    againstBots: { turnSeconds: 0 },
    bests: [],
  };
}
