import { localDay } from '@flipnight/protocol/run/days';
import type { ReactNode, SubmitEvent } from 'react';
import { useId } from 'react';
import { clearDraft, useKeptDraft } from '../../device/drafts.ts';
import { useLive, useRoom } from '../../session/client.ts';
import { useSend } from '../../session/commands.ts';
import { download } from '../../ui/download.ts';
import { Icon } from '../../ui/Icon.tsx';
import { reveal } from '../../ui/motion.ts';
import { dateAndTime } from '../../words/formats.ts';
import { usePartyWords } from '../../words/party/words.ts';
import { isLocal, useOrigin } from '../access/links.ts';

/** For members: the next night, if there is one to come, and its calendar file. */
export function NextDate(): ReactNode {
  const w = usePartyWords();
  const { id, nextDate, appointment, links, keeping, at } = useRoom((room) => room);
  const origin = useOrigin();
  const isPassing = useLive(({ site }) => site?.isPassing);
  if (!nextDate || !appointment || nextDate < at || !links) return null;
  const url = keeping && !isPassing && !isLocal(origin) ? `${origin}/r/${links.code}` : undefined;
  const save = async (): Promise<void> =>
    download(
      (await import('./calendar.ts')).calendarFile({
        room: id,
        ...appointment,
        title: keeping?.text || 'Flipnight',
        description: url ?? w.story.linkLater,
        url,
      }),
    );
  return (
    <div className="panel">
      <p className="display">{w.home.nextNight(dateAndTime(nextDate, w.tag))}</p>
      <button type="button" onClick={save}>
        <Icon name="calendar" />
        {w.story.calendar}
      </button>
    </div>
  );
}

/** The date that is set, or else this evening next week, as a date field writes it. */
function suggestion(set: number | null): string {
  const date = new Date(set ?? Date.now());
  if (set) return `${localDay(date)}T${date.toTimeString().slice(0, 5)}`;
  date.setDate(date.getDate() + 7);
  return `${localDay(date)}T19:00`;
}

/** For the host. */
export function DateForm(): ReactNode {
  const send = useSend();
  const w = usePartyWords();
  const id = useId();
  const date = useRoom(({ nextDate, at }) => (nextDate !== null && nextDate > at ? nextDate : null));
  const key = useRoom(({ id: room }) => `${room} date`);
  const [draft, setTyped] = useKeptDraft<string>(key);
  const typed = draft ?? suggestion(date);
  const hasDate = date !== null;
  const mayKeep = useRoom(({ keeping, standsInFor }) => !keeping && !standsInFor);
  function set(event: SubmitEvent): void {
    event.preventDefault();
    void send({ type: 'setDate', at: Math.max(0, new Date(typed).getTime()) }).then(
      (isSet) => isSet && clearDraft(key, typed),
    );
  }
  return (
    <form className="panel" onSubmit={set}>
      <label htmlFor={id} className="display">
        {w.story.when}
      </label>
      <input
        id={id}
        type="datetime-local"
        required
        max="2199-12-31T23:59"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <button type="submit">{w.story.setDate}</button>
      {hasDate && mayKeep && (
        <div ref={reveal} className="stack" role="alert">
          <p>{w.story.keepIt}</p>
          <button type="button" className="primary" onClick={() => send({ type: 'options', options: { keep: true } })}>
            {w.keeping.keep}
          </button>
        </div>
      )}
      {hasDate && (
        <button type="button" className="link" onClick={() => send({ type: 'setDate', at: null })}>
          {w.story.noDate}
        </button>
      )}
    </form>
  );
}
