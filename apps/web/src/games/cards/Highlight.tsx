import { bestRound } from '@flipnight/rules/cards/sheet';
import type { State } from '@flipnight/rules/cards/state';
import { USUAL_TARGET } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { useEffect } from 'react';
import { PersonalBest } from '../../session/PersonalBest.tsx';
import { nameOf } from '../../ui/Avatar.tsx';
import { BestMoment } from '../../ui/BestMoment.tsx';
import type { PlayProps } from '../game.ts';
import { reviewOf, useOwnMarks } from './coach/asking.ts';
import { useDeck, useWords } from './deck.ts';
import type { SheetProps } from './ScoreSheet.tsx';
import { RaceChart, sidesIn } from './ScoreSheet.tsx';

/** A larger table's review is too much work to do unasked. */
const MOST_REVIEWED_AHEAD = 8;

export function BestRound({ state, players, winner }: SheetProps & { readonly winner: Seat }): ReactNode {
  const w = useWords();
  const found = bestRound(state, winner);
  if (!found) return null;
  const { round, side } = found;
  const name = nameOf(item(sidesIn(state, players, w), side), w);
  const [points, behind] = [w.figure(found.points), w.figure(found.behind)];
  const comeback =
    round === state.rounds.length
      ? w.ending.snatched(name, points, behind)
      : w.ending.overtook(round, name, points, behind);
  return (
    <BestMoment line={found.behind > 0 ? comeback : w.ending.bigRound(round, name, points)}>
      <RaceChart state={state} players={players} lit={found} />
    </BestMoment>
  );
}

export function Highlight({ match, seat }: PlayProps<State>): ReactNode {
  const { state, players, result, replay = '' } = match;
  const deck = useDeck();
  // The review takes seconds on a phone, so it is begun while the ending is being read.
  const isReviewed = typeof useOwnMarks(match, seat) === 'object' && players.length <= MOST_REVIEWED_AHEAD;
  useEffect(() => void (isReviewed && reviewOf(deck, replay)), [isReviewed, deck, replay]);
  const say = useWords().table.review;
  const isChallenge =
    seat !== null &&
    players.length === 1 &&
    state.settings.target === USUAL_TARGET &&
    !state.helps &&
    state.lastRound === undefined &&
    !state.settings.daily;
  return (
    <>
      {isChallenge && (
        <PersonalBest record={deck.game} label={say.challenge} value={state.rounds.length} format={say.rounds} />
      )}
      {result && <BestRound state={state} players={players} winner={result.winner} />}
    </>
  );
}
