import { CARDS_TO_WIN } from '@flipnight/rules/flip-hop/state';
import { range, sum } from '@flipnight/rules/lists';
import type { About } from '../game.ts';
import { useWords } from './words/words.ts';

/** Like is compared with like, so each number of cards has its own. */
export const trialRecord = (level: string, cards: number): string =>
  cards === CARDS_TO_WIN ? `${level}-game` : `${level}-game-${cards}`;

export function useAbout(): About {
  const { about, hop, run, seconds, figure } = useWords();
  return {
    ...about,
    minutes: 10,
    alone: [
      { label: hop.steps.title, group: 'children', icon: 'smile', path: '/first-steps' },
      { label: about.solo, group: 'children', icon: 'picture', settings: { mode: 'solo' } },
      { label: about.practice, group: 'practice', icon: 'stopwatch', settings: { mode: 'practice' } },
    ],
    runs: {
      daily: { title: about.daily, path: 'daily/flip-hop', room: 'da110001' },
      aim: run.aim,
      caution: run.caution,
      figureOf: sum,
      figure: seconds,
      result: (splits) => seconds(sum(splits)),
      step: 15_000,
      splitsTitle: run.splits,
      split: (ms) => figure(ms / 1000),
      againstPar(own, par) {
        const over = sum(own) - sum(par);
        return over < 0 ? run.under(-over) : run.over(over);
      },
      story: (own, par) =>
        own.map((ms, round) => Number(ms <= (par[round] ?? 0)) - Number(ms > 1.5 * (par[round] ?? 0))),
      storyKey: run.key,
    },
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
