import type { GameId } from '@flipnight/protocol/game-list';
import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import type { RefusalCode } from '@flipnight/protocol/messages';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { navigate } from '../../device/address.ts';
import { Icon } from '../../ui/Icon.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import { GameArt } from '../parts/Art.tsx';
import { anyProfile, playHere } from '../visit/starting.ts';
import css from './Home.module.css';
import { YourBests } from './Yours.tsx';

const BOTS = 2;

export interface Starting {
  readonly isBusy: boolean;
  readonly begin: (game: GameId, start: () => Promise<RefusalCode | null>) => void;
}

/** The games that have a box, as against a button of their own. */
export function useBoxed(): GameId[] {
  const abouts = useAbouts();
  return GAME_IDS.filter((game) => !abouts[game].startedBy);
}

/** Every game that needs only this device. */
export function Alone({ isBusy, begin }: Starting): ReactNode {
  const w = usePartyWords();
  const abouts = useAbouts();
  const boxed = useBoxed();
  const way = (label: string, picture: ReactNode, onClick: () => void): ReactNode => (
    <button key={label} type="button" disabled={isBusy} onClick={onClick}>
      {picture}
      {label}
    </button>
  );
  const here =
    (game: GameId, more: object, bots = 0) =>
    (): void =>
      begin(game, () => playHere({ game, profile: anyProfile(w), ...more }, bots));
  return (
    <>
      <div className={css.alone}>
        {boxed.flatMap((game) => {
          const { daily, alone } = abouts[game];
          return [
            daily && way(daily, <Icon name="calendar" />, () => navigate('/daily')),
            ...alone.map(({ label, settings, icon }) =>
              way(label, icon ? <Icon name={icon} /> : <GameArt game={game} />, here(game, { settings, start: true })),
            ),
            way(w.home.againstBots(titleOf(game, w.tag)), <Icon name="bot" />, here(game, {}, BOTS)),
          ];
        })}
        {way(w.guests.oneDevice, <Icon name="hand" />, here(item(boxed, 0), {}))}
      </div>
      <YourBests />
    </>
  );
}
