import { GAME_IDS } from '@flipnight/protocol/game-list';
import type { ReactNode } from 'react';
import { streakIn, useDailies, useToday } from '../../device/daily.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import css from './Yours.module.css';

/** Today's games, for somebody who has played one. */
export function Today(): ReactNode {
  const w = usePartyWords();
  const abouts = useAbouts();
  const { dailies } = useDailies();
  const today = useToday();
  if (Object.keys(dailies).length === 0) return null;
  return (
    <div className={css.today}>
      {GAME_IDS.flatMap((game) => abouts[game].runs?.daily ?? []).map(({ path, title }) => {
        const days = dailies[path] ?? {};
        const streak = streakIn(days, today);
        return (
          <PageLink key={path} to={`/${path}`} className={`button ${days[today] ? '' : css.due}`}>
            <span>
              {title}
              <small>
                {days[today] && <Icon name="tick" />}
                {streak > 0 ? w.apart.streak(streak) : w.apart.news[today in days ? 'toFinish' : 'toPlay']}
              </small>
            </span>
          </PageLink>
        );
      })}
    </div>
  );
}
