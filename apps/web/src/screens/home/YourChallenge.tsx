import { titleOf } from '@flipnight/protocol/game-list';
import type { ReactNode } from 'react';
import { forgetChallenge, type KnownChallenge, useChallenges } from '../../device/challenges.ts';
import { useToday } from '../../device/daily.ts';
import { isView, visitChallenge } from '../../session/challenges.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { Icon } from '../../ui/Icon.tsx';
import { PageLink } from '../../ui/PageLink.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { GameArt } from '../parts/Art.tsx';
import { newsOf } from './news.ts';
import css from './Yours.module.css';

/** A challenge among my rooms, with what is new in it. */
export function YourChallenge({
  known: { id, link, game, isEveryDay, seen },
}: {
  readonly known: KnownChallenge;
}): ReactNode {
  const w = usePartyWords();
  const all = useChallenges(({ challenges }) => challenges);
  const view = useAwaited(useToday(), async () => {
    const reply = navigator.onLine ? await visitChallenge(link, { day: seen?.day }) : {};
    if ('refused' in reply && (reply.refused === 'noChallenge' || reply.refused === 'challengeRenewed'))
      forgetChallenge(id);
    return isView(reply) ? reply : null;
  });
  const news = view && newsOf(view, all, w);
  return (
    <PageLink to={`/c/${view?.link ?? link}`} className="button">
      <GameArt game={game} />
      <span className="grow">
        <span className={`clip ${css.line}`}>{w.apart[isEveryDay ? 'daily' : 'title'](titleOf(game, w.tag))}</span>
        <small className={css.line} data-new={news?.isNew}>
          {news?.text}
        </small>
      </span>
      <Icon name="next" />
    </PageLink>
  );
}
