import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import type { RefusalCode } from '@flipnight/protocol/messages';
import type { LocalOpening } from '@flipnight/room/hosting/opening';
import { BOT_LEVELS } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { navigate } from '../../device/address.ts';
import { rememberProgress, useProgress } from '../../device/progress.ts';
import type { WayAlone } from '../../games/game.ts';
import { Choice } from '../../ui/Field.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import { GameArt } from '../parts/Art.tsx';
import { ChallengeFriends } from '../parts/ChallengeFriends.tsx';
import { anyProfile, playHere } from '../visit/starting.ts';
import css from './Alone.module.css';
import { Progress } from './Progress.tsx';

export interface Starting {
  readonly isBusy: boolean;
  readonly begin: (game: GameId, start: () => Promise<RefusalCode | null>) => void;
}

/** The games that have a box, as against a button of their own. */
export function useBoxed(): GameId[] {
  const abouts = useAbouts();
  return GAME_IDS.filter((game) => !abouts[game].startedBy);
}

/** Every game that needs only this device, each of which starts in one tap. */
export function Alone({ isBusy, begin }: Starting): ReactNode {
  const w = usePartyWords();
  const abouts = useAbouts();
  const boxed = useBoxed();
  const level = useProgress(({ botLevel }) => botLevel);
  const here = (game: GameId, more: Partial<LocalOpening>): void =>
    begin(game, () => playHere({ game, profile: anyProfile(w), ...more }));
  const dailies = boxed.flatMap((game) => {
    const { title: label, path } = abouts[game].runs?.daily ?? {};
    return label ? ({ game, label, group: 'everyDay', icon: 'calendar', path: `/${path}` } as const) : [];
  });
  const all = [...dailies, ...boxed.flatMap((game) => abouts[game].alone.map((way) => ({ game, ...way })))];
  const ways = (wanted: WayAlone['group'], className?: string, last?: ReactNode): ReactNode => (
    <div className={css.ways}>
      {all
        .filter(({ group }) => group === wanted)
        .map(({ game, ...way }) => (
          <button
            key={way.label}
            type="button"
            className={className}
            disabled={isBusy}
            onClick={() => ('path' in way ? navigate(way.path) : here(game, { settings: way.settings, start: true }))}
          >
            <Icon name={way.icon} />
            {way.label}
          </button>
        ))}
      {last}
    </div>
  );
  return (
    <div className={css.alone}>
      <div className={css.choice}>
        {ways('everyDay', 'primary', <ChallengeFriends className="cream" />)}
        <Choice
          label={w.alone.againstBots}
          value={level}
          options={BOT_LEVELS}
          name={(each) => item(w.alone.levels, each - 1)}
          onChange={(botLevel) => rememberProgress({ botLevel })}
        />
        <div className={css.games}>
          {boxed.map((game) => (
            <button
              key={game}
              type="button"
              aria-label={w.home.againstBots(titleOf(game, w.tag))}
              disabled={isBusy}
              onClick={() => here(game, { bots: [level, level], settings: abouts[game].againstBots, start: true })}
            >
              <GameArt game={game} />
              {titleOf(game, w.tag)}
            </button>
          ))}
        </div>
        <h3>{w.alone.practice}</h3>
        {ways('practice')}
        <h3>{w.alone.children}</h3>
        {ways('children')}
        <button type="button" className="link" disabled={isBusy} onClick={() => here(item(boxed, 0), {})}>
          {w.guests.oneDevice}
        </button>
      </div>
      <Progress games={boxed} />
    </div>
  );
}
