import { titleOf } from '@flipnight/protocol/game-list';
import type { RestorePlan, StorageStatus } from '@flipnight/protocol/operator';
import { localDay } from '@flipnight/protocol/run/days';
import type { ReactNode } from 'react';
import { useId, useState } from 'react';
import { Confirm } from '../../ui/Confirm.tsx';
import { download } from '../../ui/download.ts';
import { dateAndTime } from '../../words/formats.ts';
import { refusalText } from '../../words/words.ts';
import type { Declined } from './api.ts';
import { request } from './api.ts';
import { useWords } from './words/words.ts';

function Automatic({ backups }: Pick<StorageStatus, 'backups'>): ReactNode {
  const { server: say, tag } = useWords();
  if (!backups) return <p>{say.off}</p>;
  return (
    <>
      <p>{backups.at ? say.latest(dateAndTime(backups.at, tag), backups.days) : say.noneYet}</p>
      {backups.trouble && <p role="alert">{`${say.failing} ${backups.trouble}`}</p>}
    </>
  );
}

function Plan({ go, come, goBack, backupAt, rooms }: RestorePlan): ReactNode {
  const { server: say, tag } = useWords();
  return (
    <>
      <p role="alert">{`${say.madeAt(dateAndTime(backupAt, tag))} ${say.plan(go, come, goBack)}`}</p>
      <ul className="stack">
        {rooms.map(({ id, name, game, isPlaying, goes }) => (
          <li key={id}>
            <bdi className="display">{name}</bdi>
            {['', titleOf(game, tag), ...(isPlaying ? [say.inPlay] : []), goes ? say.goes : say.goesBack].join(' · ')}
          </li>
        ))}
      </ul>
    </>
  );
}

export function BackupsPanel({
  status: { folder, backups, canUndo },
  onRestored,
}: {
  readonly status: StorageStatus;
  readonly onRestored: () => void;
}): ReactNode {
  const w = useWords();
  const id = useId();
  const [chosen, setChosen] = useState<{ readonly file: File; readonly plan: RestorePlan } | null>(null);
  const [isBusy, setBusy] = useState(false);
  const [news, setNews] = useState('');

  async function run(
    asking: Promise<Response | Declined>,
    then: (response: Response) => Promise<string>,
  ): Promise<void> {
    setBusy(true);
    setNews('');
    const answer = await asking;
    setNews(
      answer instanceof Response
        ? await then(answer).catch(() => w.refusals.offline)
        : `${refusalText(answer.refused, w)} ${answer.cause ?? ''}`,
    );
    setBusy(false);
  }
  const save = (): unknown =>
    run(request('GET', '/backup'), async (response) => {
      const isDamaged = response.headers.get('Flipnight-Damaged') === 'true';
      download(new File([await response.blob()], `flipnight-${localDay()}${isDamaged ? '.damaged' : ''}.db`));
      return isDamaged ? w.server.damaged : '';
    });
  function choose(file: File | undefined): void {
    setChosen(null);
    if (!file) return;
    void run(request('POST', '/restore/plan', file), async (response) => {
      setChosen({ file, plan: await response.json() });
      return '';
    });
  }
  const replaceRooms = (asking: Promise<Response | Declined>, done: string): unknown =>
    run(asking, async () => {
      setChosen(null);
      onRestored();
      return done;
    });

  return (
    <fieldset className="panel" disabled={isBusy} aria-label={w.server.backups}>
      <h2>{w.server.backups}</h2>
      <Automatic backups={backups} />
      <button type="button" onClick={save}>
        {w.server.download}
      </button>
      <p className="soft">{w.server.private}</p>
      {folder && (
        <>
          <label htmlFor={id} className="soft">
            {w.server.file}
          </label>
          <input
            id={id}
            type="file"
            style={{ padding: '0.55rem' }}
            // So that the same file can be chosen again.
            onClick={({ currentTarget }) => {
              currentTarget.value = '';
              setChosen(null);
            }}
            onChange={({ target }) => choose(target.files?.[0])}
          />
          {chosen && (
            <>
              <Plan {...chosen.plan} />
              <button
                type="button"
                style={{ background: 'var(--red)' }}
                onClick={() => replaceRooms(request('POST', '/restore', chosen.file), w.server.restored)}
              >
                {w.server.restore}
              </button>
            </>
          )}
          {canUndo && (
            <Confirm
              label={w.server.undo}
              warning={w.server.undoWarning}
              onConfirm={() => replaceRooms(request('POST', '/restore/undo'), w.server.undone)}
            />
          )}
          <p className="soft" style={{ overflowWrap: 'anywhere' }}>
            {w.server.folder(folder)}
          </p>
        </>
      )}
      <p role="status">{news}</p>
    </fieldset>
  );
}
