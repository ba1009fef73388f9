import { titleOf } from '@flipnight/protocol/game-list';
import { REACTIONS } from '@flipnight/protocol/limits';
import { type ReactNode, useEffect, useState } from 'react';
import { closeOnBack } from '../../device/address.ts';
import { useClient, useIsHost, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { usePartyWords } from '../../words/party/words.ts';
import { ApprovalsButton } from '../chat/Approvals.tsx';
import { ChatButton } from '../chat/Chat.tsx';
import { useIsBig } from '../parts/big.ts';
import frameCss from '../parts/frame.module.css';
import { MuteButton, ScreenSounds } from '../parts/SoundSwitches.tsx';
import { PlanProgress } from '../plan/Progress.tsx';
import { Menu } from './Menu.tsx';
import css from './TopBar.module.css';

function Reactions(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const [isOpen, setOpen] = useState(false);
  useEffect(() => (isOpen ? closeOnBack(() => setOpen(false)) : undefined), [isOpen]);
  return (
    <>
      <IconButton
        icon={isOpen ? 'close' : 'smile'}
        label={w.room.react}
        pressed={isOpen}
        onClick={() => setOpen(!isOpen)}
      />
      {isOpen && (
        <div className={css.reactions}>
          {REACTIONS.map((reaction, index) => (
            <button
              key={reaction}
              type="button"
              className="quiet"
              aria-label={w.room.reactions[index]}
              onClick={() => send({ type: 'react', reaction }).then(() => setOpen(false))}
            >
              {reaction}
            </button>
          ))}
        </div>
      )}
    </>
  );
}

export function TopBar(): ReactNode {
  const w = usePartyWords();
  const big = useIsBig();
  const isInLobby = useRoom((room) => !room.match);
  const game = useRoom((room) => room.match?.game ?? room.game);
  const options = useRoom((room) => room.options);
  const code = useRoom((room) => room.links?.code);
  const watchers = useLive((live) => live.audience.watchers);
  const isChatty = useClient().link === 'socket' && !big;
  const isHost = useIsHost();
  const title = useRoom((room) => !room.match && room.keeping?.text);
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <header className={frameCss.topBar}>
      <div className={`grow ${css.titles}`}>
        <h1 className="clip">{title || titleOf(game, w.tag)}</h1>
        <PlanProgress />
      </div>
      {big && !isInLobby && code && !options.hideCode && !options.locked && !options.audience && (
        <span className={`tag display spelt ${css.joinCode}`}>{w.room.joinWith(code)}</span>
      )}
      {big && <ScreenSounds />}
      {watchers > 0 && (
        <span className="tag" role="img" aria-label={w.room.watching(watchers)}>
          <Icon name="eye" />
          {watchers}
        </span>
      )}
      {isHost && <ApprovalsButton />}
      {isChatty && options.reactions && <Reactions />}
      {isChatty && code && options.chat && <ChatButton />}
      <MuteButton />
      <IconButton icon="menu" label={w.room.menu} onClick={() => setMenuOpen(true)} />
      {isMenuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
