import type { GameId } from '@flipnight/protocol/game-list';
import { titleOf } from '@flipnight/protocol/game-list';
import type { Match } from '@flipnight/protocol/match/state';
import type { Profile } from '@flipnight/protocol/people/state';
import { traceIn } from '@flipnight/room/run/opening';
import { PAR, type Trace } from '@flipnight/rules/run';
import { type ReactNode, useEffect } from 'react';
import { BASE } from '../../device/address.ts';
import { noteDay, streakIn, useDays, useToday } from '../../device/daily.ts';
import { useRoom } from '../../session/client.ts';
import { parFor } from '../../session/daily.ts';
import { useRivals } from '../../session/ghosts.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { copy } from '../../ui/clipboard.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Sheet } from '../../ui/Sheet.tsx';
import { useGameView } from '../games.ts';
import { ChallengeFriends } from '../parts/ChallengeFriends.tsx';
import { dayInWords } from '../run/dates.ts';
import { Headline } from '../run/Headline.tsx';
import { RoundByRound } from '../run/RoundByRound.tsx';
import { useTelling } from '../run/RunFrame.tsx';
import runCss from '../run/run.module.css';
import { Unfinished } from '../run/Unfinished.tsx';
import { useRunWords } from '../run/words/words.ts';
import { Calendar } from './Calendar.tsx';
import css from './daily.module.css';
import { Spread } from './Spread.tsx';

const SQUARES = ['🟥', '🟨', '🟩'];

interface ResultProps {
  readonly game: GameId;
  readonly date: string;
  readonly player: Profile;
  readonly unfinished: readonly string[];
  readonly goTo: (date: string | null) => void;
  readonly onPractise: () => void;
}

type Splits = Trace['splits'];

const usePar = (game: GameId, date: string): Trace | undefined => useAwaited(date, () => parFor(game, date));

function AgainstPar({
  game,
  date,
  player,
  splits,
}: Pick<ResultProps, 'game' | 'date' | 'player'> & { readonly splits: Splits }): ReactNode {
  const w = useRunWords();
  const sides = [
    { label: w.run.you, player, splits },
    { label: w.run.par, player: useRivals()(PAR), splits: usePar(game, date)?.splits ?? [] },
  ];
  return <RoundByRound game={game} sides={sides} />;
}

function ReviewSheet({
  game,
  date,
  match,
  trace,
}: Pick<ResultProps, 'game' | 'date'> & { readonly match: Match; readonly trace: Trace }): ReactNode {
  const w = useRunWords();
  const say = useTelling(game);
  const { Review, Parting } = useGameView(game);
  const [par, bot, [player]] = [usePar(game, date), useRivals()(PAR), match.players];
  return (
    <Sheet label={w.ending.review}>
      {par && player && Parting && (
        <section className="panel">
          <p className="soft">{w.run.parIs(say.result(par.splits))}</p>
          <Parting
            runs={[
              { ...trace, player },
              { ...par, player: bot },
            ]}
          />
        </section>
      )}
      <Review match={match} seat={0} />
    </Sheet>
  );
}

/** A day's result, from what the browser remembers. `note` and `review` come from its moves, where those are still kept. */
export function DailyResult({
  note = null,
  isWorking,
  review,
  ...props
}: ResultProps & {
  readonly note?: string | null;
  readonly isWorking?: boolean;
  readonly review?: ReactNode;
}): ReactNode {
  const { game, date, player, unfinished, goTo, onPractise } = props;
  const w = useRunWords();
  const say = useTelling(game);
  const [today, days, par] = [useToday(), useDays(say.daily.path), usePar(game, date)?.splits];
  const day = days[date];
  if (!day) return null;
  const { figure, splits } = day;
  const streak = w.apart.streak(streakIn(days, today));
  const story =
    splits &&
    par &&
    say
      .story(splits, par)
      .map((mark) => SQUARES[mark + 1])
      .join('');
  const lines = [
    `${titleOf(game, w.tag)} · ${dayInWords(date, w.tag, { dateStyle: 'long' })}`,
    [say.figure(figure), splits && par && say.againstPar(splits, par)].filter(Boolean).join(' · '),
    story,
    [note, streak].filter(Boolean).join(' · '),
    `${location.origin}${BASE}/${say.daily.path}`,
  ];
  return (
    <section className={runCss.sides} aria-label={say.daily.title}>
      <div className="stack">
        <Headline game={game} player={player} figure={figure} splits={splits} par={par}>
          {dayInWords(date, w.tag, { dateStyle: 'long' })}
        </Headline>
        {date !== today && (
          <button type="button" className="primary" onClick={() => goTo(null)}>
            {w.run.toToday}
          </button>
        )}
        <div className="panel">
          {splits && <AgainstPar {...props} splits={splits} />}
          <p className={css.story}>
            {story && (
              <span role="img" aria-label={say.storyKey} title={say.storyKey}>
                {story}
              </span>
            )}
            <span className="soft">{note}</span>
          </p>
        </div>
        <div className={`row ${css.share}`}>
          <button
            type="button"
            className="cream grow"
            disabled={isWorking || !par}
            onClick={() => copy(lines.filter(Boolean).join('\n'))}
          >
            <Icon name="copy" />
            {w.daily.copy}
          </button>
          {review}
        </div>
      </div>
      <div className="stack">
        <div className={`panel ${css.record}`}>
          <Calendar days={days} today={today} title={streak} figure={say.figure} />
          <Spread days={days} own={figure} say={say} />
        </div>
        <Unfinished days={unfinished.filter((other) => other !== date)} onChoose={goTo} />
        <div className="pairs">
          <ChallengeFriends />
          <button type="button" onClick={onPractise}>
            {w.daily.again}
          </button>
        </div>
        <p className="soft">
          {story && say.storyKey} {date === today && w.daily.tomorrow}
        </p>
      </div>
    </section>
  );
}

function useFinished(): { readonly match: Match; readonly trace: Trace } | null {
  const room = useRoom((whole) => whole);
  const trace = traceIn(room);
  return room.match && trace && { match: room.match, trace };
}

/** The end of the day's one try, which is when it is remembered. */
export function DailyEnding(props: ResultProps): ReactNode {
  const { game, date } = props;
  const say = useTelling(game);
  const { RunNote } = useGameView(game);
  const finished = useFinished();
  useEffect(() => {
    const splits = finished?.trace.splits;
    if (splits) noteDay(say.daily.path, date, { figure: say.figureOf(splits), splits });
  });
  if (!finished || !RunNote) return <DailyResult {...props} />;
  return (
    <RunNote match={finished.match}>
      {(note) => (
        <DailyResult
          {...props}
          note={note}
          isWorking={note === undefined}
          review={<ReviewSheet {...props} {...finished} />}
        />
      )}
    </RunNote>
  );
}

export function PracticeEnding({ onBack, ...props }: ResultProps & { readonly onBack: () => void }): ReactNode {
  const { game, date, player } = props;
  const w = useRunWords();
  const say = useTelling(game);
  const [splits = [], par] = [useFinished()?.trace.splits, usePar(game, date)?.splits];
  return (
    <div className="page">
      <Headline game={game} player={player} figure={say.figureOf(splits)} splits={splits} par={par}>
        {w.daily.firstCounts}
      </Headline>
      <div className="panel">
        <AgainstPar {...props} splits={splits} />
      </div>
      <button type="button" className="primary" onClick={onBack}>
        {w.daily.back}
      </button>
    </div>
  );
}
