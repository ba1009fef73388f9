import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import { makeChallenge } from '../../session/challenges.ts';
import { Switch } from '../../ui/Field.tsx';
import radioCss from '../../ui/radio.module.css';
import { Sheet } from '../../ui/Sheet.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { useAbouts } from '../games.ts';
import { GameArt } from './Art.tsx';
import css from './ChallengeFriends.module.css';
import { useHosting } from './hosting.tsx';
import { usableProfile } from './ProfileFields.tsx';

function Making(): ReactNode {
  const w = usePartyWords();
  const abouts = useAbouts();
  const games = GAME_IDS.filter((id) => abouts[id].runs);
  const [game, setGame] = useState(item(games, 0));
  const [isEveryDay, setEveryDay] = useState(false);
  const { isBusy, begin, asking } = useHosting();
  function start(): void {
    const timeZone = isEveryDay ? new Intl.DateTimeFormat().resolvedOptions().timeZone : undefined;
    begin(() => makeChallenge({ game, timeZone, profile: usableProfile() }));
  }
  return (
    <>
      <p>{w.apart.pitch}</p>
      <fieldset className={css.games} aria-label={w.lobby.game}>
        {games.map((id) => (
          <label key={id} className="display" data-current={id === game}>
            <input
              type="radio"
              className={radioCss.whole}
              name="challenge-game"
              checked={id === game}
              onChange={() => setGame(id)}
            />
            <GameArt game={id} />
            {titleOf(id, w.tag)}
          </label>
        ))}
      </fieldset>
      <p className={`soft ${css.aim}`}>{abouts[game].runs?.aim}</p>
      <Switch {...w.apart.everyDay} role="switch" value={isEveryDay} onChange={setEveryDay} />
      <button type="button" className="primary" disabled={isBusy} onClick={start}>
        {w.apart.start}
      </button>
      {asking}
    </>
  );
}

/** The button, and the sheet in which a challenge is made. */
export function ChallengeFriends({ className }: { readonly className?: string }): ReactNode {
  return (
    <Sheet label={usePartyWords().apart.challenge} className={className}>
      <Making />
    </Sheet>
  );
}
