import { sum } from '@flipnight/rules/lists';
import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

export function useAbout(): About {
  const { about, table, run } = useWords();
  return {
    ...about,
    minutes: 20,
    feat: { ...about.feat, isMishap: true },
    alone: [
      { label: about.puzzles, group: 'everyDay', icon: 'puzzle', path: '/puzzles' },
      { label: about.challenge, group: 'practice', icon: 'cup', settings: { turnSeconds: 0 } },
    ],
    runs: {
      daily: { title: about.daily, path: 'daily', room: 'da110000' },
      aim: run.aim,
      figureOf: ({ length }) => length,
      figure: table.review.rounds,
      result: (splits) => `${table.review.rounds(splits.length)} · ${sum(splits)}`,
      step: 1,
      splitsTitle: run.splits,
      split: String,
      againstPar({ length }, par) {
        const over = length - par.length;
        return over === 0 ? run.level : over < 0 ? run.under(-over) : run.over(over);
      },
      // The standing, and not the round's own points: which rounds bust would help the next player.
      story: (own, par) =>
        own.map((_, round) =>
          round >= par.length ? -1 : Math.sign(sum(own.slice(0, round + 1)) - sum(par.slice(0, round + 1))),
        ),
      storyKey: run.key,
    },
    againstBots: { turnSeconds: 0 },
    bests: [{ record: 'flip7', label: table.review.challenge, format: table.review.rounds }],
  };
}
