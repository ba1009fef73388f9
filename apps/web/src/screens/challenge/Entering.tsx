import type { ChallengePage } from '@flipnight/protocol/challenge/view';
import { titleOf } from '@flipnight/protocol/game-list';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import { GameArt } from '../parts/Art.tsx';
import { LanguageChoice } from '../parts/LanguageChoice.tsx';
import { ProfileFields, typedProfile } from '../parts/ProfileFields.tsx';
import { useTelling } from '../run/RunFrame.tsx';
import css from '../run/run.module.css';
import { Unfinished } from '../run/Unfinished.tsx';
import { useRunWords } from '../run/words/words.ts';
import type { ChallengeProps } from './following.ts';
import { Manage } from './Manage.tsx';
import { Sharing } from './Sharing.tsx';
import { Week } from './Week.tsx';

export type PlayingProps = ChallengeProps & { onPlay(run: ChallengePage['open'][number]): void };

/** My runs of other days than the one on show. */
export function OtherRuns({ view: { open, day: shown }, onPlay }: PlayingProps): ReactNode {
  return (
    <Unfinished
      days={open.map(({ day }) => day).filter((day) => day !== shown)}
      onChoose={(chosen) => open.filter(({ day }) => day === chosen).forEach(onPlay)}
    />
  );
}

function PlayForm({ challenge, onPlay }: PlayingProps): ReactNode {
  const w = useRunWords();
  const [isBusy, setBusy] = useState(false);
  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const profile = typedProfile();
    if (!profile) return;
    setBusy(true);
    const view = await challenge.order({ type: 'play', profile });
    const run = view?.open.at(-1);
    setBusy(false);
    if (run) onPlay(run);
  }
  return (
    <form className="stack" onSubmit={play}>
      <ProfileFields />
      <button type="submit" className="primary" disabled={isBusy}>
        {w.run.play}
      </button>
    </form>
  );
}

/** Before my run. */
export function Entering(props: PlayingProps): ReactNode {
  const { view, onPlay } = props;
  const { game, maker, isMaker, leader, finished, own, open, day, inside } = view;
  const w = useRunWords();
  const say = w.challenge;
  const { aim, caution } = useTelling(game);
  const title = titleOf(game, w.tag);
  const run = open.find((each) => each.day === day);
  return (
    <div className={`page ${css.opening}`}>
      <GameArt game={game} />
      <h2>
        {isMaker && !leader ? say.ready : maker && !isMaker ? say.from(nameOf(maker, w), title) : w.apart.title(title)}
      </h2>
      <div>
        <p>{aim}</p>
        <p className="soft">
          {w.run.oneTry} {caution}
        </p>
      </div>
      <p className="display">{leader ? say.mark(nameOf(leader, w), finished) : say.first}</p>
      {own === 'none' && <PlayForm {...props} />}
      {own === 'removed' && <p role="status">{say.removed}</p>}
      {run && (
        <button type="button" className="primary" onClick={() => onPlay(run)}>
          {w.run.goOn}
        </button>
      )}
      <OtherRuns {...props} />
      {isMaker && <Sharing view={view} />}
      {inside?.week && inside.week.lines.length > 0 && <Week {...props} week={inside.week} />}
      {inside && isMaker ? <Manage {...props} inside={inside} /> : <LanguageChoice />}
    </div>
  );
}
