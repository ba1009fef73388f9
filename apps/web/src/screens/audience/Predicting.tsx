import type { Match } from '@flipnight/protocol/match/state';
import type { Question, Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useState } from 'react';
import { create } from 'zustand';
import { useArrivals } from '../../session/arrivals.ts';
import { useClient, useLive, useRoom } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { useGameView } from '../games.ts';
import css from './Predicting.module.css';

/** A button for each answer to whatever the audience is being asked, and how the last prediction came out. */
export function Predicting({ match, onPredict }: { readonly match: Match; readonly onPredict: () => void }): ReactNode {
  const client = useClient();
  const view = useGameView(match.game);
  const w = view.useWords();
  const mayVote = useRoom(({ options }) => options.audienceVotes);
  const tally = useLive((live) => live.tally);
  // The room has already answered the question that is on show.
  const isTooLate = useLive((live) => live.keptBack !== null);
  const [answers, setAnswers] = useState(() => {
    const { predicted, feed } = client.store.getState();
    return (!feed.some(({ event }) => event.type === 'started') && predicted?.answers) || {};
  });
  const [outcome, setOutcome] = useState<{ readonly key: number; readonly points: number } | null>(null);
  /** The latest prediction, until that is settled. */
  const [picked, setPicked] = useState<string | null>(null);
  const { state, players } = match;
  const asked = view.predictions?.question(state);
  const question = asked?.isVote && !mayVote ? null : asked;

  useArrivals(
    useLive(({ feed }) => feed),
    (arrived) => {
      for (const { key, event, before } of arrived) {
        const settled = event.type === 'played' && view.predictions?.settle(before, event.event);
        const answer = settled ? answers[settled.id] : undefined;
        if (!settled || answer === undefined) continue;
        const points = settled.points[answer] ?? 0;
        setOutcome({ key, points });
        setPicked(null);
        useMyPoints.setState((total) => total + points, true);
        if (points) sound(SOUNDS.gain);
      }
    },
  );

  async function predict(of: Question, option: string): Promise<void> {
    const { id } = of;
    onPredict();
    setAnswers((before) => ({ ...before, [id]: option }));
    const answer = await client.send({ type: 'predict', question: id, option });
    if (!answer || 'refused' in answer) return setAnswers(({ [id]: _, ...others }) => others);
    useMyPoints.setState((total) => Math.max(total, answer.points ?? 0), true);
    if (!of.isVote) setPicked(label(of, option));
  }

  const name = (seat: Seat): string => nameOf(item(players, seat), w);
  const label = (of: Question, option: string): string =>
    view.predictions?.optionName?.(of, option, { state, seat: null, name, w }) ?? name(Number(option));
  return (
    <div className={css.predicting} data-vote={question?.isVote}>
      <p className="row display">
        <span className="grow clip">{question ? view.predictions?.ask(question, w) : w.audience.closed}</span>
        <span key={outcome?.key} className={css.outcome} role="status">
          {outcome && (outcome.points ? w.audience.right(outcome.points) : w.audience.wrong)}
        </span>
      </p>
      {!question && picked !== null && (
        <p className={`clip ${css.mine}`}>
          {w.audience.yourPrediction}: {picked}
        </p>
      )}
      {question && (
        <fieldset
          className={css.options}
          aria-label={question.isVote ? w.audience.yourVote : w.audience.yourPrediction}
        >
          {question.options.map((option) => (
            <button
              key={option}
              type="button"
              aria-pressed={answers[question.id] === option}
              disabled={question.id in answers || isTooLate}
              onClick={() => predict(question, option)}
            >
              <span className="clip">{label(question, option)}</span>
              <small aria-hidden="true">{(tally?.question === question.id && tally.counts[option]) || ''}</small>
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}

/** The server says so with each answer, and the page adds what has been won since. */
export const useMyPoints = create(() => 0);
