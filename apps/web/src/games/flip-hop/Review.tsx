import { type RaceReview, reviewRace, type Spent } from '@flipnight/rules/flip-hop/review';
import type { Event, State, Verdict } from '@flipnight/rules/flip-hop/state';
import { best, item, sum } from '@flipnight/rules/lists';
import { type ReactNode, useMemo, useState } from 'react';
import { fetchRecord } from '../../session/replays.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { useAwaited } from '../../ui/awaited.ts';
import { Choice } from '../../ui/Field.tsx';
import { refusalText } from '../../words/words.ts';
import type { PlayProps } from '../game.ts';
import { Comparison } from './Comparison.tsx';
import { verdictLine } from './narration.ts';
import css from './Review.module.css';
import { RoundLines } from './Verdict.tsx';
import { useWords } from './words/words.ts';

/** Less than this is not worth a line. */
const LEAST_MS = 50;

/** The review opens on the slowest round, which has the most to teach. */
const msOf = ({ claims }: Verdict): number => claims[0]?.ms ?? 0;

function Seconds({ review: { ms, wasted, pause } }: { readonly review: RaceReview }): ReactNode {
  const w = useWords();
  const say = w.hop.review;
  const parts = (Object.keys(ms) as Spent[]).filter((part) => ms[part] >= LEAST_MS);
  return (
    <>
      <h3>{say.seconds(sum(Object.values(ms)))}</h3>
      <div className={`art ${css.bar}`} aria-hidden="true">
        {parts.map((part) => (
          <span key={part} data-spent={part} style={{ flexGrow: ms[part] }} />
        ))}
      </div>
      <ul className={css.key}>
        {parts.map((part) => (
          <li key={part} className="row">
            <span className="art" data-spent={part} />
            <span className="grow">{part === 'wasted' ? say.wasted(wasted) : say.spent[part]}</span>
            <b className="display">{w.seconds(ms[part])}</b>
          </li>
        ))}
      </ul>
      {pause && <p>{say.pause(pause.ms, pause.before)}</p>}
      {wasted > 0 && <p className="soft">{say.detours}</p>}
    </>
  );
}

export function Review({ match: { state, players, result, replay = '' }, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  const { verdicts } = state;
  const [index, setIndex] = useState(() => verdicts.indexOf(best(verdicts, msOf)));
  const [shown, setShown] = useState(seat ?? result?.winner ?? 0);
  const verdict = item(verdicts, index);
  const line = verdict.lines[shown];
  const record = useAwaited(replay, () => fetchRecord<State, Event>(replay));
  const review = useMemo(
    () => (typeof record === 'object' ? reviewRace(record.events, verdict, shown) : null),
    [record, verdict, shown],
  );
  const isSolo = state.settings.mode === 'solo';
  const name = (of: number): string => nameOf(item(players, of), w);
  return (
    <section className="panel">
      <h2>{w.hop.review.title}</h2>
      <Choice
        label={w.hop.review.round}
        value={index}
        options={verdicts.map((_, of) => of)}
        name={(of) =>
          [
            w.hop.round(item(verdicts, of).round),
            !isSolo && msOf(item(verdicts, of)) > 0 && w.seconds(msOf(item(verdicts, of))),
          ]
            .filter(Boolean)
            .join(' · ')
        }
        onChange={setIndex}
      />
      {players.length > 1 && (
        <Choice label={w.player} value={shown} options={players.map((_, of) => of)} name={name} onChange={setShown} />
      )}
      {line && <Comparison key={`${index}/${shown}`} verdict={verdict} line={line} own={review?.moves} />}
      {typeof record === 'string' && <p role="status">{refusalText(record, w)}</p>}
      {review && !isSolo && <Seconds review={review} />}
      {!isSolo && (
        <>
          <p style={{ overflowWrap: 'anywhere' }}>{verdictLine(verdict, state.settings, name, w)}</p>
          <RoundLines verdict={verdict} players={players} />
        </>
      )}
    </section>
  );
}
