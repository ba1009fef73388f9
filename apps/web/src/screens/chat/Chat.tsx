import { LIMITS } from '@flipnight/protocol/limits';
import { isTooLong } from '@flipnight/protocol/text';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { clearDraft, useKeptDraft } from '../../device/drafts.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { Strike } from '../../session/Strike.tsx';
import { Who } from '../../ui/Avatar.tsx';
import { Badge } from '../../ui/Badge.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/Icon.tsx';
import { reveal } from '../../ui/motion.ts';
import { notify } from '../../ui/notify.ts';
import { usePartyWords } from '../../words/party/words.ts';

function Chat(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const isHeld = useLive(({ room, you }) => room?.held.some(({ by, kind }) => by === you && kind === 'chat'));
  const lines = useRoom((room) => room.chat);
  const isMember = useLive((live) => live.you !== null);
  const key = useRoom(({ id }) => `${id} chat`);
  const [typed, setText] = useKeptDraft<string>(key);
  const text = typed ?? '';
  async function say(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isTooLong(text, LIMITS.chat)) return notify('textTooLong');
    if (await send({ type: 'chat', text })) clearDraft(key, text);
  }
  return (
    <>
      {lines.length === 0 && <p className="soft">{w.room.noChat}</p>}
      <ul className="stack" aria-live="polite">
        {lines.map(({ seq, by, text: said }) => (
          <li key={seq} className="row">
            <p className="grow" style={{ overflowWrap: 'anywhere' }}>
              <Who of={by} /> <bdi className={said ? undefined : 'soft'}>{said || w.room.struck}</bdi>
            </p>
            <Strike text={said} />
          </li>
        ))}
      </ul>
      {isHeld && (
        <p className="soft" role="status">
          {w.audience.isHeld}
        </p>
      )}
      {isMember && (
        <form className="row" onSubmit={say}>
          <input
            className="grow"
            dir="auto"
            aria-label={w.room.message}
            value={text}
            onChange={({ target }) => setText(target.value)}
          />
          <button type="submit">{w.room.send}</button>
        </form>
      )}
      <span key={lines.at(-1)?.seq} ref={reveal} />
    </>
  );
}

export function ChatButton(): ReactNode {
  const w = usePartyWords();
  const lines = useRoom((room) => room.chat);
  const latest = lines.at(-1)?.seq ?? 0;
  const [read, setRead] = useState(latest);
  const [isOpen, setOpen] = useState(false);
  const unread = isOpen ? 0 : lines.filter(({ seq }) => seq > read).length;
  function close(): void {
    setRead(latest);
    setOpen(false);
  }
  return (
    <>
      <IconButton icon="chat" label={unread ? w.room.unread(unread) : w.room.chat} onClick={() => setOpen(true)}>
        <Badge count={unread} />
      </IconButton>
      {isOpen && (
        <Dialog title={w.room.chat} onClose={close}>
          <Chat />
        </Dialog>
      )}
    </>
  );
}
