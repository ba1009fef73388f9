import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

export function useAbout(): About {
  const { about, flip7 } = useWords();
  return {
    ...about,
    alone: [{ label: about.challenge, settings: { turnSeconds: 0 } }],
    bests: [{ record: 'flip7', label: flip7.review.challenge, format: flip7.review.rounds }],
  };
}
