import type { GameId } from '@flipnight/protocol/game-list';
import { titleOf } from '@flipnight/protocol/game-list';
import { BOT_LEVELS } from '@flipnight/rules/game';
import { sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useMemory } from '../../device/memory.ts';
import { duelKey, useProgress } from '../../device/progress.ts';
import { percent } from '../../words/formats.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import css from './Alone.module.css';

/** The games that the accuracy is averaged over, and those that its chart shows. */
const [LATELY, CHARTED] = [5, 30];

interface Line {
  readonly game: GameId;
  readonly text: string;
}

function Lines({ title, lines }: { readonly title: string; readonly lines: readonly Line[] }): ReactNode {
  const { tag } = usePartyWords();
  return (
    lines.length > 0 && (
      <>
        <h3>{title}</h3>
        <ul aria-label={title}>
          {lines.map(({ game, text }) => (
            <li key={game + text} className="row wrap">
              <span className="tag">{titleOf(game, tag)}</span>
              {text}
            </li>
          ))}
        </ul>
      </>
    )
  );
}

function Trend({ values, label }: { readonly values: readonly number[]; readonly label: string }): ReactNode {
  if (values.length < 2) return null;
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const points = values.map(
    (value, index) => `${index / (values.length - 1)},${(highest - value) / (highest - lowest || 1)}`,
  );
  return (
    <svg className={css.trend} viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={label}>
      <path d="M0 1h1" stroke="var(--line)" strokeWidth="1" />
      <polyline points={points.join(' ')} />
    </svg>
  );
}

/** What this browser's player has got better at. */
export function Progress({ games }: { readonly games: readonly GameId[] }): ReactNode {
  const w = usePartyWords();
  const abouts = useAbouts();
  const { solver, ratings, accuracies, duels } = useProgress();
  const records = useMemory((memory) => memory.bests);
  const values = accuracies.slice(-CHARTED).map(({ accuracy }) => accuracy);
  const lately = values.slice(-LATELY);
  const bests = games.flatMap((game) =>
    abouts[game].bests.flatMap(({ record, label, format }) =>
      records[record] ? [{ game, text: `${label} ${format(records[record].value)}` }] : [],
    ),
  );
  const againstBots = games.flatMap((game) =>
    BOT_LEVELS.flatMap((level) => {
      const met = duels[duelKey(game, level)];
      return met
        ? [
            {
              game,
              text: w.alone.duels(`${abouts[game].bots[level - 1]} (${w.alone.levels[level - 1]})`, met.won, met.lost),
            },
          ]
        : [];
    }),
  );
  return (
    <section className="panel" aria-label={w.alone.progress}>
      <h2>{w.alone.progress}</h2>
      <div className={css.figures}>
        <p className="soft">
          <b className="display">{solver?.rating ?? '–'}</b>
          {w.alone.rating}
          {solver && `, ${w.alone.puzzles(solver.answered)}`}
          <Trend values={ratings.slice(-CHARTED)} label={`${w.alone.rating}: ${ratings.slice(-CHARTED).join(', ')}`} />
        </p>
        <p className="soft">
          <b className="display">{lately.length > 0 ? percent(sum(lately) / lately.length, w.tag) : '–'}</b>
          {w.alone.accuracy(lately.length)}
          <Trend
            values={values}
            label={`${w.alone.trend}: ${values.map((value) => percent(value, w.tag)).join(', ')}`}
          />
        </p>
      </div>
      <Lines title={w.home.yourBests} lines={bests} />
      <Lines title={w.alone.record} lines={againstBots} />
      <p className="soft">{w.alone.kept}</p>
    </section>
  );
}
