import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import { titleOf } from '@flipnight/protocol/game-list';
import { lazy, type ReactNode, useEffect, useState } from 'react';
import { useStore } from 'zustand';
import { reloadIfOutdated } from '../../device/release.ts';
import { RivalsContext } from '../../session/ghosts.ts';
import { LastingNotice } from '../../ui/Notices.tsx';
import { Waiting } from '../../ui/Waiting.tsx';
import { Mending } from '../history/MendedNote.tsx';
import { useTitle } from '../parts/attention.ts';
import { DeadEnd } from '../parts/DeadEnd.tsx';
import { dayInWords, RECENT_MS } from '../run/dates.ts';
import { RunFrame } from '../run/RunFrame.tsx';
import { useRunWords } from '../run/words/words.ts';
import { Entering } from './Entering.tsx';
import { type ChallengeProps, following } from './following.ts';

// The name is asked for first, and these load while it is typed.
const [loadPlaying, loadResults] = [() => import('./Playing.tsx'), () => import('./Results.tsx')];
const [Playing, Results] = [lazy(loadPlaying), lazy(loadResults)];

type Open = ChallengePage['open'][number];

function Watching({
  view,
  challenge,
  title,
  onPlay,
}: ChallengeProps & { readonly title: string; onPlay(run: Open): void }): ReactNode {
  const trouble = useStore(challenge.store, (followed) => followed.trouble);
  const props = { view, challenge, onPlay };
  useTitle(title);
  useEffect(challenge.watch, []);
  return (
    <main>
      <Mending mended={view.inside?.mended ?? null} />
      {view.inside?.board ? (
        <Results {...props} inside={view.inside} board={view.inside.board} />
      ) : (
        <Entering {...props} />
      )}
      <LastingNotice code={trouble} />
    </main>
  );
}

function Arrived({ view, challenge }: ChallengeProps): ReactNode {
  const w = useRunWords();
  const { game, timeZone, open, today, inside, site } = view;
  const [run, setRun] = useState(() => open.findLast(({ day, sinceMs }) => day === today || sinceMs < RECENT_MS));
  const title = w.apart[timeZone ? 'daily' : 'title'](titleOf(game, w.tag));
  const day = run?.day ?? view.day;
  useEffect(() => void loadPlaying().then(loadResults), []);
  useEffect(() => reloadIfOutdated(site.build), [site.build]);
  return (
    <RivalsContext value={inside?.people ?? []}>
      <RunFrame game={game} title={title} note={day && dayInWords(day, w.tag)}>
        {run ? (
          <Playing
            key={run.run}
            run={run.run}
            you={view.you}
            onOver={() => challenge.showDay(run.day).then(() => setRun(undefined))}
          />
        ) : (
          <Watching view={view} challenge={challenge} title={title} onPlay={setRun} />
        )}
      </RunFrame>
    </RivalsContext>
  );
}

export default function Challenge({ link }: { readonly link: string }): ReactNode {
  const [challenge] = useState(() => following(link));
  const { view, trouble } = useStore(challenge.store);
  const hasView = view !== null;
  useEffect(() => (hasView ? undefined : challenge.watch()), [challenge, hasView]);
  if (view) return <Arrived view={view} challenge={challenge} />;
  return trouble ? <DeadEnd code={trouble} /> : <Waiting />;
}
