import { GAME_IDS, GAME_LIST, titleOf } from '@flipnight/protocol/game-list';
import { canPlan, isPlayedOut } from '@flipnight/protocol/plan/state';
import type { ReactNode } from 'react';
import { lazy, Suspense } from 'react';
import { useMemory } from '../../device/memory.ts';
import { useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { useFold } from '../../ui/fold.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { inLanguage } from '../../words/words.ts';
import { BigScreenLink, InviteHead, MoreWays } from '../access/Invite.tsx';
import { KeepButton } from '../history/KeepRoom.tsx';
import { PresetChoice } from '../night/Presets.tsx';
import { GameArt } from '../parts/Art.tsx';
import { useIsAlone } from '../parts/alone.ts';
import frameCss from '../parts/frame.module.css';
import { HowToPlay, TryNextGame } from '../parts/Learning.tsx';
import { People } from '../people/People.tsx';
import { Planner } from '../plan/Planner.tsx';
import { NextInPlan } from '../plan/Progress.tsx';
import { StartButtons } from '../podium/StartButtons.tsx';
import { GameSettings } from './GameSettings.tsx';
import css from './Lobby.module.css';
import { Tonight } from './Tonight.tsx';

const LobbySwitch = lazy(() => inLanguage(import('../operator/TunnelSwitch.tsx')));

function GameList({ onChosen }: { readonly onChosen: () => void }): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const chosen = useRoom((room) => room.game);
  return (
    <div className={css.gameChoice}>
      {GAME_IDS.map((game) => (
        <button
          key={game}
          type="button"
          aria-pressed={game === chosen}
          onClick={() => send({ type: 'configure', game }).then(onChosen)}
        >
          <GameArt game={game} />
          {titleOf(game, w.tag)}
        </button>
      ))}
    </div>
  );
}

/** One phone screen: how to invite, who has come, the game, and Start. */
export function HostLobby(): ReactNode {
  const w = usePartyWords();
  const game = useRoom((room) => room.game);
  const hasLinks = useRoom((room) => room.links !== null);
  const isOperator = useMemory(({ operatorKey }) => operatorKey !== '');
  const isDone = useRoom(isPlayedOut);
  const isAlone = useIsAlone();
  const mayPlan = canPlan(game) && !isAlone;
  const [waysButton, ways] = useFold(w.start.moreWays, <MoreWays />, 'link');
  const [settingsButton, settings] = useFold(
    w.lobby.settings,
    <>
      <GameSettings />
      {hasLinks && <KeepButton />}
    </>,
  );
  const [planButton, planner] = useFold(w.plan.title, <Planner />);
  return (
    <>
      <div className={frameCss.columns} data-part="columns">
        <div className="stack">
          <section className={`panel ${css.snug}`} aria-label={w.menu.invite}>
            <InviteHead>
              <div className={css.ways}>
                <BigScreenLink className="button link" />
                {waysButton}
              </div>
            </InviteHead>
            {ways}
            {isOperator && hasLinks && (
              <Suspense>
                <LobbySwitch />
              </Suspense>
            )}
          </section>
          <People />
        </div>
        <div className="stack">
          <section className={`panel ${css.snug}`} aria-label={w.lobby.game}>
            <div className={`row wrap ${css.game}`}>
              <GameArt game={game} />
              <div className="grow">
                <h2>{titleOf(game, w.tag)}</h2>
                <HowToPlay />
              </div>
              <Sheet label={w.start.change} title={w.lobby.game}>
                {(close) => <GameList onChosen={close} />}
              </Sheet>
            </div>
            {GAME_LIST[game].hasHouseRules && !isAlone && <PresetChoice />}
            <div className={css.rare}>
              {settingsButton}
              {mayPlan && planButton}
              <TryNextGame />
            </div>
            {mayPlan && planner}
            {settings}
          </section>
          <Tonight />
        </div>
      </div>
      <div className={css.lobbyFoot}>
        {isDone && <NextInPlan />}
        <StartButtons>{isDone ? w.plan.oneMore(titleOf(game, w.tag)) : w.lobby.start}</StartButtons>
      </div>
    </>
  );
}
