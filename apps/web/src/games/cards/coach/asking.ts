import type { Match } from '@flipnight/protocol/match/state';
import type { RefusalCode } from '@flipnight/protocol/messages';
import type { Event, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { type Remote, wrap } from 'comlink';
import { useEffect } from 'react';
import { noteAccuracy } from '../../../device/progress.ts';
import { fetchRecord, type GameRecord } from '../../../session/replays.ts';
import { useAwaited } from '../../../ui/awaited.ts';
import { type DeckView, useDeck } from '../deck.ts';
import type { Analyst, Marks, WholeReview } from './analyst.ts';

type Question<Answer> = (analyst: Remote<Analyst>) => Promise<Answer>;

const workers = new Map<DeckView, { readonly analyst: Remote<Analyst>; readonly failed: Promise<'offline'> }>();

/** A deck's worker starts at its first question, and is started afresh if it could not be loaded. */
export function ask<Answer extends object>(deck: DeckView, question: Question<Answer>): Promise<Answer | RefusalCode> {
  let running = workers.get(deck);
  if (!running) {
    const worker = deck.startWorker();
    const failed = new Promise<'offline'>((resolve) => {
      worker.onerror = () => {
        workers.delete(deck);
        resolve('offline');
      };
    });
    running = { analyst: wrap(worker), failed };
    workers.set(deck, running);
  }
  return Promise.race([running.failed, question(running.analyst).catch(() => 'fault')]);
}

/** An answer about a finished game, or else why there is none. */
async function askAboutGame<Answer extends object>(
  deck: DeckView,
  replay: string,
  question: (analyst: Remote<Analyst>, record: GameRecord<State, Event>) => Promise<Answer>,
): Promise<Answer | RefusalCode> {
  const record = await fetchRecord<State, Event>(replay);
  return typeof record === 'string' ? record : ask(deck, (analyst) => question(analyst, record));
}

let latest: { readonly replay: string; readonly review: Promise<WholeReview | RefusalCode> } | undefined;

/** The latest game's is kept unless it failed, so that it can be begun before anybody asks. */
export function reviewOf(deck: DeckView, replay: string): Promise<WholeReview | RefusalCode> {
  if (latest?.replay === replay) return latest.review;
  const review = askAboutGame(deck, replay, (analyst, record) => analyst.review(record)).then((answer) => {
    if (typeof answer === 'string') latest = undefined;
    return answer;
  });
  latest = { replay, review };
  return review;
}

/** How this browser's player did in a game that has just ended, which also goes into their progress. */
export function useOwnMarks({ replay = '' }: Match, seat: Seat | null): Marks | RefusalCode | undefined {
  const deck = useDeck();
  const marks = useAwaited(seat === null ? null : replay, () =>
    askAboutGame(deck, replay, (analyst, record) => analyst.marks(record, seat ?? 0)),
  );
  const accuracy = typeof marks === 'object' ? marks.accuracy : null;
  useEffect(() => void (accuracy !== null && noteAccuracy(replay, accuracy)), [replay, accuracy]);
  return marks;
}
