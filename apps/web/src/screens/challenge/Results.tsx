import type { Board, Inside, Standing } from '@flipnight/protocol/challenge/view';
import { titleOf } from '@flipnight/protocol/game-list';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useRivals } from '../../session/ghosts.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { dayInWords, nextMidnightIn, SHORT } from '../run/dates.ts';
import { Headline } from '../run/Headline.tsx';
import { useTelling } from '../run/RunFrame.tsx';
import runCss from '../run/run.module.css';
import { useRunWords } from '../run/words/words.ts';
import { OtherRuns, type PlayingProps } from './Entering.tsx';
import { Manage } from './Manage.tsx';
import { Ranking } from './Ranking.tsx';
import { Rematch } from './Rematch.tsx';
import { Rename } from './Rename.tsx';
import { RunReview } from './Replays.tsx';
import { Sharing } from './Sharing.tsx';
import { Week } from './Week.tsx';

const MOST_NAMED = 8;
const MEDALS = ['🥇', '🥈', '🥉'];

/** After my run, or on a day that is over. */
export default function Results(props: PlayingProps & { readonly inside: Inside; readonly board: Board }): ReactNode {
  const { view, challenge, inside, board } = props;
  const { game, you, day, today, own, timeZone, isMaker } = view;
  const w = useRunWords();
  const say = useTelling(game);
  const rival = useRivals();
  const mine = board.lines.find(({ person }) => person === you);
  const playing = inside.playing.slice(-MOST_NAMED).map((id) => nameOf(rival(id), w));
  const runs = board.lines.length;
  function standingOf({ place }: Standing): string {
    if (place > 1)
      return `${w.apart.place(place, runs)} · ${w.challenge.leads(nameOf(rival(item(board.lines, 0).person), w))}`;
    return runs > 1 ? w.challenge.youLead(runs) : day === today ? w.challenge.alone : w.apart.place(place, runs);
  }
  // Places alone: a figure would tell the next player how much to risk.
  const forChat = [
    [w.apart.title(titleOf(game, w.tag)), day && dayInWords(day, w.tag, SHORT)].filter(Boolean).join(' · '),
    ...board.lines
      .filter(({ place }, index) => (place <= MEDALS.length && index < MOST_NAMED) || mine === board.lines[index])
      .map(({ place, person }) => `${MEDALS[place - 1] ?? `${place}.`} ${nameOf(rival(person), w)}`),
    ...(day === today ? [w.challenge.beatIt] : []),
  ];
  const me = inside.people.find(({ id }) => id === you);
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
            {standingOf(mine)}
          </Headline>
        )}
        {(own === 'removed' || own === 'lapsed') && <p className="panel">{w.challenge[own]}</p>}
        {me?.name === '' && (
          <div className="panel">
            <p>{w.challenge.struck}</p>
            <Rename {...props} />
          </div>
        )}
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
        <Sharing view={view} lines={forChat} />
        <OtherRuns {...props} />
        {inside.week && <Week {...props} week={inside.week} />}
        <p className="soft">
          {timeZone && w.challenge.newDeal(nextMidnightIn(timeZone).toLocaleTimeString(w.tag, { timeStyle: 'short' }))}{' '}
          {w.challenge.ends(new Date(inside.endsAt).toLocaleDateString(w.tag, SHORT))}
        </p>
        <div className="pairs">
          {me?.name && <Rename {...props} />}
          {isMaker && <Manage {...props} />}
        </div>
      </div>
    </div>
  );
}
