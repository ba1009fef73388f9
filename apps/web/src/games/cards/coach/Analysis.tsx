import type { Match } from '@flipnight/protocol/match/state';
import type { Moment } from '@flipnight/rules/cards/adviser/review';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import { nameOf, Who } from '../../../ui/Avatar.tsx';
import { useAwaited } from '../../../ui/awaited.ts';
import { Choice } from '../../../ui/Field.tsx';
import { percent } from '../../../words/formats.ts';
import { refusalText } from '../../../words/words.ts';
import type { PlayProps } from '../../game.ts';
import { useDeck, useWords } from '../deck.ts';
import css from './Analysis.module.css';
import type { SeatReview } from './analyst.ts';
import { reviewOf } from './asking.ts';
import { ChanceGraph } from './ChanceGraph.tsx';
import { ChoiceList } from './ChoiceList.tsx';
import { roundedAccount, unitOf } from './explaining.ts';
import { sidesOf } from './sides.ts';
import { TurningPoints } from './TurningPoints.tsx';
import { useCoachWords } from './words/words.ts';

/** More than this are told apart by the graph's own pictures alone. */
const MOST_IN_KEY = 8;

interface StoryProps {
  readonly match: Match<State>;
  readonly seat: Seat;
  readonly graph: readonly Moment[];
  readonly review: SeatReview;
}

function Story({ match: { state, players }, seat, graph, review }: StoryProps): ReactNode {
  const w = useWords();
  const say = useCoachWords().coach;
  const all = sidesOf(state, players, w);
  const own = item(all, state.teams?.[seat] ?? seat);
  const isAlone = all.length === 1;
  const unit = unitOf(isAlone, w);
  const { start, end, luck, choice, others } = roundedAccount(review, unit);
  const summary = (isAlone ? say.fromToAlone : say.fromTo)(nameOf(own.player, w), unit.value(start), unit.value(end));
  const parts = [[say.luck, luck], [say.choices, choice], ...(isAlone ? [] : [[say.others, others] as const])] as const;
  return (
    <>
      <ChanceGraph
        graph={graph}
        sides={[own, ...all.filter((side) => side !== own)]}
        marks={review.turningPoints.map(({ at }) => at)}
        summary={summary}
      />
      {!isAlone && all.length <= MOST_IN_KEY && (
        <div className={`row wrap ${css.key}`}>
          {all.map(({ player }) => (
            <Who key={player.id} of={player} />
          ))}
        </div>
      )}
      <p>{summary}</p>
      <div className={css.account}>
        {parts.map(([label, by]) => (
          <p key={label} data-good={by === 0 ? undefined : by > 0 !== isAlone}>
            <b className="display">{unit.change(by)}</b>
            {label}
          </p>
        ))}
      </div>
      {review.accuracy !== null && (
        <p>
          {say.accuracy(percent(review.accuracy, w.tag), review.choices.length)}{' '}
          <span className="soft">{say.accuracyHelp}</span>
        </p>
      )}
    </>
  );
}

/** A finished game as the adviser saw it, from one seat. */
export function Analysis({ match, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  const say = useCoachWords().coach;
  const { players, result, replay = '' } = match;
  const [shown, setShown] = useState(seat ?? result?.winner ?? 0);
  const deck = useDeck();
  const whole = useAwaited(replay, () => reviewOf(deck, replay));
  if (typeof whole !== 'object')
    return (
      <p className={`panel ${css.waiting}`} role="status">
        {whole ? refusalText(whole, w) : say.working}
      </p>
    );
  const review = item(whole.seats, shown);
  return (
    <>
      <section className="panel">
        <Story match={match} seat={shown} graph={whole.graph} review={review} />
        {players.length > 1 && (
          <Choice
            label={w.player}
            value={shown}
            options={players.map((_, of) => of)}
            name={(of) => nameOf(item(players, of), w)}
            onChange={setShown}
          />
        )}
      </section>
      <TurningPoints key={shown} match={match} points={review.turningPoints} />
      <ChoiceList review={review} players={players} />
    </>
  );
}
