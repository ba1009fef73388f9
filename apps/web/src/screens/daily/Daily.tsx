import { GAME_IDS, type GameId, titleOf } from '@flipnight/protocol/game-list';
import { LIMITS } from '@flipnight/protocol/limits';
import type { Profile } from '@flipnight/protocol/people/state';
import { parseText } from '@flipnight/protocol/text';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useEffect, useState } from 'react';
import { dailyRoom, streakIn, useDays, useToday } from '../../device/daily.ts';
import { useMemory } from '../../device/memory.ts';
import { openDaily, parFor, practise } from '../../session/daily.ts';
import { playedBy } from '../../session/ghosts.ts';
import { lastBeatOf } from '../../session/local.ts';
import { useAwaited } from '../../ui/awaited.ts';
import { useAbouts } from '../games.ts';
import { GameArt } from '../parts/Art.tsx';
import { useTitle } from '../parts/attention.ts';
import { dayInWords, RECENT_MS } from '../run/dates.ts';
import { RunFrame, useTelling } from '../run/RunFrame.tsx';
import { Running } from '../run/Running.tsx';
import css from '../run/run.module.css';
import { Unfinished } from '../run/Unfinished.tsx';
import { useRunWords } from '../run/words/words.ts';
import { InPage } from '../visit/LocalVisit.tsx';
import { DailyEnding, DailyResult, PracticeEnding } from './DailyResult.tsx';

interface DayProps {
  readonly game: GameId;
  readonly date: string;
  /** Other days whose runs can still be finished. */
  readonly unfinished: readonly string[];
  /** Null for today. */
  readonly goTo: (date: string | null) => void;
}

/** Looking is not playing: a day's try begins only with the button. */
function Opening({ game, date, unfinished, goTo }: DayProps): ReactNode {
  const w = useRunWords();
  const { aim, caution, daily } = useTelling(game);
  const streak = streakIn(useDays(daily.path), date);
  useTitle(daily.title);
  useEffect(() => void parFor(game, date), [game, date]);
  return (
    <main>
      <div className={`page ${css.opening}`}>
        <GameArt game={game} />
        <h2>{aim}</h2>
        <p className="soft">
          {w.run.oneTry} {caution}
        </p>
        {streak > 0 && <p className="display">{w.apart.streak(streak)}</p>}
        <button type="button" className="primary" onClick={() => goTo(date)}>
          {w.run.play}
        </button>
        <Unfinished days={unfinished} onChoose={goTo} />
      </div>
    </main>
  );
}

function OneDay({ game, date, unfinished, goTo }: DayProps): ReactNode {
  const w = useRunWords();
  const { daily } = useTelling(game);
  const typed = useMemory(({ profile }) => profile);
  const player: Profile = { ...typed, name: parseText(typed.name, LIMITS.name) ?? w.player };
  const [isPractice, setPractice] = useState(false);
  const opened = useAwaited(String(isPractice), () =>
    isPractice ? practise(game, date, playedBy(player)) : openDaily({ game, ...daily }, date, playedBy(player)),
  );
  const result = { game, date, player, unfinished, goTo, onPractise: () => setPractice(true) };
  const ending = isPractice ? (
    <PracticeEnding {...result} onBack={() => setPractice(false)} />
  ) : (
    <DailyEnding {...result} />
  );
  return (
    <Frame game={game} date={date} isPractice={isPractice}>
      {opened === null ? (
        <main>
          <DailyResult {...result} />
        </main>
      ) : (
        <InPage key={String(isPractice)} client={opened}>
          <Running ending={ending} />
        </InPage>
      )}
    </Frame>
  );
}

function Frame({
  game,
  date,
  isPractice,
  children,
}: Pick<DayProps, 'game' | 'date'> & { readonly isPractice?: boolean; readonly children: ReactNode }): ReactNode {
  const w = useRunWords();
  const { title } = useTelling(game).daily;
  const isToday = useToday() === date;
  return (
    <RunFrame
      game={game}
      title={isToday ? title : titleOf(game, w.tag)}
      note={[isPractice && w.daily.practice, dayInWords(date, w.tag)].filter(Boolean).join(' · ')}
    >
      {children}
    </RunFrame>
  );
}

/** `of` is the game that the address names, if it names one. */
export default function Daily({ of }: { readonly of: string }): ReactNode {
  const abouts = useAbouts();
  const games = GAME_IDS.filter((id) => abouts[id].runs);
  const game = games.find((id) => id === of) ?? item(games, 0);
  const { path, room } = useTelling(game).daily;
  const [today, days] = [useToday(), useDays(path)];
  const lastPlayed = (day: string): number => lastBeatOf(dailyRoom(room, day));
  const unfinished = Object.keys(days)
    .filter((day) => day !== today && !days[day] && lastPlayed(day))
    .sort();
  const begun = today in days ? today : null;
  // Once a day is on show it stays, whatever the clock does.
  const [date, setDate] = useState(
    () => begun ?? unfinished.findLast((day) => Date.now() - lastPlayed(day) < RECENT_MS) ?? null,
  );
  if (date)
    return <OneDay key={date} game={game} date={date} goTo={(to) => setDate(to ?? begun)} unfinished={unfinished} />;
  return (
    <Frame game={game} date={today}>
      <Opening game={game} date={today} unfinished={unfinished} goTo={setDate} />
    </Frame>
  );
}
