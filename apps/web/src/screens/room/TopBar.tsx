import { titleOf } from '@flipnight/protocol/game-list';
import { REACTIONS } from '@flipnight/protocol/limits';
import { type ReactNode, useState } from 'react';
import { remember, useMemory } from '../../device/memory.ts';
import { useClient, useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Icon, IconButton } from '../../ui/Icon.tsx';
import { useWords } from '../../words/words.ts';
import { ChatButton } from './Chat.tsx';
import frameCss from './frame.module.css';
import { Menu } from './Menu.tsx';
import css from './TopBar.module.css';

function Reactions(): ReactNode {
  const send = useSend();
  const w = useWords();
  const [isOpen, setOpen] = useState(false);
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

export function MuteButton(): ReactNode {
  const muted = useMemory((memory) => memory.muted);
  return (
    <IconButton
      icon={muted ? 'muted' : 'sound'}
      label={useWords().room.mute}
      pressed={muted}
      onClick={() => remember({ muted: !muted })}
    />
  );
}

export function TopBar({ big }: { readonly big: boolean }): ReactNode {
  const w = useWords();
  const game = useRoom((room) => room.match?.game ?? room.game);
  const options = useRoom((room) => room.options);
  const code = useRoom((room) => room.links?.code);
  const watchers = useLive((live) => live.audience.watchers);
  const isChatty = useClient().link === 'socket' && !big;
  const [isMenuOpen, setMenuOpen] = useState(false);
  return (
    <header className={frameCss.topBar}>
      <h1 className="grow clip">{titleOf(game)}</h1>
      {big && code && !options.hideCode && !options.locked && (
        <span className="tag display">{w.room.joinWith(code)}</span>
      )}
      {watchers > 0 && (
        <span className="tag" role="img" aria-label={w.room.watching(watchers)}>
          <Icon name="eye" />
          {watchers}
        </span>
      )}
      {isChatty && options.reactions && <Reactions />}
      {isChatty && options.chat && <ChatButton />}
      <MuteButton />
      <IconButton icon="menu" label={w.room.menu} onClick={() => setMenuOpen(true)} />
      {isMenuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </header>
  );
}
