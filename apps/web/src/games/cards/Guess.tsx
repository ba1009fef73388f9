import type { Match } from '@flipnight/protocol/match/state';
import type { State } from '@flipnight/rules/cards/state';
import type { Question, Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { MouseEvent, ReactNode } from 'react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useArrivals } from '../../session/arrivals.ts';
import { useClient, useLive } from '../../session/client.ts';
import { nameOf } from '../../ui/Avatar.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { SOUNDS, sound } from '../../ui/sound.ts';
import { answerIn } from './answers.ts';
import css from './Choices.module.css';
import { useDeck, useWords } from './deck.ts';
import { isPlayedOut, nextToDraw } from './seats.ts';

const ANSWER_MS = 1600;

interface GuessProps {
  readonly match: Match<State>;
  readonly seat: Seat;
  readonly question: Question;
}

/** For a player who is out of the round, in the place of Hit and Stay. Whoever is right most often gets an award. */
export function Guess({ match, seat, question }: GuessProps): ReactNode {
  const client = useClient();
  const w = useWords();
  const { state, players, predictions } = match;
  const { id } = item(players, seat);
  const as = useLive(({ you }) => (you === id ? undefined : id));
  const feed = useLive((live) => live.feed);
  const deck = useDeck();
  const {
    busts,
    deck: { cards },
  } = deck.scoring;
  const drawer = nextToDraw(deck, state);
  const isSafe = drawer !== null && !cards.some((card) => busts(item(state.hands, drawer), card));
  const made = predictions?.open.find((each) => each.seat === seat && each.question === question.id);
  const right = predictions?.right[seat] ?? 0;
  const [answer, setAnswer] = useState<{ readonly is: 'right' | 'wrong' } | null>(null);
  useArrivals(feed, (arrived) => {
    const is = arrived.map((fed) => answerIn(feed, fed, seat)).findLast(Boolean);
    if (is) setAnswer({ is });
    if (is === 'right') sound(SOUNDS.gain);
  });
  useEffect(() => {
    if (!answer) return;
    const timer = setTimeout(setAnswer, ANSWER_MS, null);
    return () => clearTimeout(timer);
  }, [answer]);

  // A press counts only for the card that was being asked about when it began.
  const offer =
    state.coming || isSafe || isPlayedOut(state) || made || match.paused ? null : `${question.id} ${drawer}`;
  const begun = useRef<string | null>(null);
  const begin = useEffectEvent(() => {
    begun.current = offer;
  });
  useEffect(() => {
    const listener = (): void => begin();
    addEventListener('pointerdown', listener, true);
    return () => removeEventListener('pointerdown', listener, true);
  }, []);
  function guess({ isTrusted, detail }: MouseEvent, option: string): void {
    const isByKey = isTrusted && detail === 0;
    if (!isByKey && begun.current !== offer) return;
    begun.current = null;
    void client.send({ type: 'predictInPlay', match: match.number, question: question.id, option, as });
  }

  return (
    <fieldset className={`row ${css.choices}`} aria-label={w.audience.yourPrediction} disabled={offer === null}>
      <p className={`display ${css.asks}`} data-answer={answer?.is}>
        <span role="status">{answer && w.table.guess[answer.is]}</span>
        {!answer && (
          <span className={css.whose}>
            {drawer === null ? w.table.nextCard : w.table.guess[isSafe ? 'noRisk' : 'cardFor']}
          </span>
        )}
        {!answer && drawer !== null && <bdi className="clip">{nameOf(item(players, drawer), w)}</bdi>}
        {right > 0 && <b key={right}>{w.table.guess.tally(right)}</b>}
      </p>
      {question.options.map((option) => (
        <button
          key={option}
          type="button"
          className={`grow ${css.guess}`}
          aria-pressed={made?.option === option}
          data-option={option}
          data-every-tap
          onClick={(event) => guess(event, option)}
        >
          <Icon name={option === 'bust' ? 'close' : 'tick'} />
          {w.table.predictions[option === 'bust' ? 'bust' : 'safe']}
        </button>
      ))}
    </fieldset>
  );
}
