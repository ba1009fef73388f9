import type { Board, Inside, Standing } from '@flipnight/protocol/challenge/view';
import { type ReactNode, type SubmitEvent, useState } from 'react';
import { navigate } from '../../device/address.ts';
import { makeChallenge } from '../../session/challenges.ts';
import { useRivals } from '../../session/ghosts.ts';
import { nameOf, Who } from '../../ui/Avatar.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { vars } from '../../ui/motion.ts';
import { Sheet } from '../../ui/Sheet.tsx';
import { useHosting } from '../parts/hosting.tsx';
import { ProfileFields, typedProfile, usableProfile } from '../parts/ProfileFields.tsx';
import { SHORT } from '../run/dates.ts';
import { Headline } from '../run/Headline.tsx';
import { useTelling } from '../run/RunFrame.tsx';
import runCss from '../run/run.module.css';
import { useRunWords } from '../run/words/words.ts';
import { Comparison } from './Comparison.tsx';
import css from './challenge.module.css';
import { OtherRuns, type PlayingProps } from './Entering.tsx';
import type { ChallengeProps } from './following.ts';
import { Manage } from './Manage.tsx';
import { RunReview } from './Replays.tsx';
import { Sharing } from './Sharing.tsx';
import { Week } from './Week.tsx';

/** Of those who are still playing. */
const MOST_NAMED = 8;

function Rematch({ view: { game, link, day, inside } }: ChallengeProps): ReactNode {
  const say = useRunWords().challenge;
  const { isBusy, begin, asking } = useHosting();
  const agreed = inside?.rematch;
  const make = (): void => begin(() => makeChallenge({ game, profile: usableProfile(), rematchOf: { link, day } }));
  return (
    <>
      <button
        type="button"
        className={agreed ? css.called : undefined}
        disabled={isBusy}
        onClick={agreed ? () => navigate(`/c/${agreed}`) : make}
      >
        <Icon name="again" />
        {agreed ? say.joinRematch : say.rematch}
      </button>
      {asking}
    </>
  );
}

function Rename({ challenge }: ChallengeProps): ReactNode {
  const w = useRunWords();
  async function save(event: SubmitEvent, close: () => void): Promise<void> {
    event.preventDefault();
    const profile = typedProfile();
    if (profile && (await challenge.order({ type: 'rename', profile }))) close();
  }
  return (
    <Sheet label={w.menu.profile} className="link">
      {(close) => (
        <form className="stack" onSubmit={(event) => save(event, close)}>
          <ProfileFields />
          <button type="submit" className="primary">
            {w.room.save}
          </button>
        </form>
      )}
    </Sheet>
  );
}

function Ranking({ view, board }: ChallengeProps & { readonly board: Board }): ReactNode {
  const w = useRunWords();
  const say = useTelling(view.game);
  const rival = useRivals();
  const [chosen, choose] = useState<Standing | null>(null);
  const { lines, par } = board;
  return (
    <>
      <ol className={css.ranking} aria-label={w.challenge.results}>
        {lines.map((line, index) => (
          <li key={line.person} style={vars({ later: Math.min(8, lines.length) - Math.min(8, index + 1) })}>
            <button type="button" data-mine={line.person === view.you} onClick={() => choose(line)}>
              <b data-place={line.place}>{line.place}</b>
              <Who of={rival(line.person)} />
              <span className={css.result}>
                {say.result(line.splits)}
                {par && <small>{say.againstPar(line.splits, par)}</small>}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <p className="soft">
        {lines.length === 0 ? w.challenge.nobody : `${par ? w.run.parIs(say.result(par)) : ''} ${w.challenge.tap}`}
      </p>
      {chosen && (
        <Dialog title={nameOf(rival(chosen.person), w)} onClose={() => choose(null)}>
          <Comparison view={view} board={board} line={chosen} />
        </Dialog>
      )}
    </>
  );
}

/** After my run, or on a day that is over. */
export default function Results(props: PlayingProps & { readonly inside: Inside; readonly board: Board }): ReactNode {
  const { view, challenge, inside, board } = props;
  const { game, you, day, today, own, timeZone, isMaker } = view;
  const w = useRunWords();
  const say = useTelling(game);
  const rival = useRivals();
  const mine = board.lines.find(({ person }) => person === you);
  const playing = inside.playing.slice(-MOST_NAMED).map((id) => nameOf(rival(id), w));
  return (
    <div className={runCss.sides}>
      <div className="stack">
        {mine && (
          <Headline
            game={game}
            player={rival(you)}
            figure={say.figureOf(mine.splits)}
            splits={mine.splits}
            par={board.par}
          >
            {board.lines.length === 1 && day === today
              ? w.challenge.alone
              : w.apart.place(mine.place, board.lines.length)}
          </Headline>
        )}
        {(own === 'removed' || own === 'lapsed') && <p className="panel">{w.challenge[own]}</p>}
        {day !== today && (
          <button type="button" className="primary" onClick={() => challenge.showDay()}>
            {w.run.toToday}
          </button>
        )}
        <div className="pairs">
          {mine && (
            <Sheet label={w.ending.review}>
              <RunReview game={game} line={mine} />
            </Sheet>
          )}
          <Rematch {...props} />
        </div>
        <Ranking {...props} />
        {playing.length > 0 && <p className="soft">{w.challenge.playing(playing)}</p>}
      </div>
      <div className="stack">
        <Sharing view={view} />
        <OtherRuns {...props} />
        {inside.week && <Week {...props} week={inside.week} />}
        <p className="soft">
          {timeZone && w.challenge.newDeal(timeZone.replaceAll('_', ' '))}{' '}
          {w.challenge.ends(new Date(inside.endsAt).toLocaleDateString(w.tag, SHORT))}
        </p>
        <div className="row wrap middle">
          {inside.people.some(({ id }) => id === you) && <Rename {...props} />}
          {isMaker && <Manage {...props} />}
        </div>
      </div>
    </div>
  );
}
