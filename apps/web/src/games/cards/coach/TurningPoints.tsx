import type { Match } from '@flipnight/protocol/match/state';
import { isAlone } from '@flipnight/rules/cards/adviser/advise';
import type { TurningPoint } from '@flipnight/rules/cards/adviser/review';
import { askedOf } from '@flipnight/rules/cards/moves';
import type { State } from '@flipnight/rules/cards/state';
import type { ReactNode } from 'react';
import { Sheet } from '../../../ui/Sheet.tsx';
import { cardName, useWords } from '../deck.ts';
import { Felt } from '../Felt.tsx';
import { briefNames } from '../names.ts';
import css from './Analysis.module.css';
import { sentenceFor, unitOf } from './explaining.ts';
import { Options } from './Options.tsx';
import { Retry } from './Retry.tsx';
import { useCoachWords } from './words/words.ts';

function Point({
  match,
  point,
  number,
}: {
  readonly match: Match<State>;
  readonly point: TurningPoint;
  readonly number: number;
}): ReactNode {
  const w = useWords();
  const words = useCoachWords();
  const say = words.coach;
  const { state, seat, advice, choice, isBest, size, reason, busted } = point;
  const name = briefNames(match.players, w);
  const asked = askedOf(state, seat);
  const alone = isAlone(state);
  return (
    <li className="panel">
      <h3 className="row wrap">
        <span className="grow">
          {number}. {w.table.print.round(state.round)}
          {asked?.is === 'aiming' && ` · ${cardName(asked.card, w)}`}
        </span>
        <span className={css.verdict} data-good={isBest}>
          {isBest ? say.goodCall : say.mistake} {unitOf(alone, w).change(isBest === alone ? -size : size)}
        </span>
      </h3>
      <div className={css.table}>
        <Felt state={state} players={match.players} me={seat} />
      </div>
      {asked?.is === 'aiming' && <p className="display">{w.table.aim[asked.for ?? asked.card]}</p>}
      <Options advice={advice} chosen={choice} name={name} seat={seat} isAlone={alone} />
      <p>{[busted !== null && say.busted(name(busted)), sentenceFor(reason, name, words)].filter(Boolean).join(' ')}</p>
      <Sheet label={say.tryAgain} className="cream" isWhole>
        {(close) => <Retry match={match} point={point} onDone={close} />}
      </Sheet>
    </li>
  );
}

export function TurningPoints({
  match,
  points,
}: {
  readonly match: Match<State>;
  readonly points: readonly TurningPoint[];
}): ReactNode {
  const say = useCoachWords().coach;
  return (
    <section className="stack">
      <h2>{say.turningPoints}</h2>
      {points.length === 0 ? (
        <p className="panel">{say.noTurningPoints}</p>
      ) : (
        <ol className="stack" aria-label={say.turningPoints}>
          {points.map((point, index) => (
            <Point key={point.at} match={match} point={point} number={index + 1} />
          ))}
        </ol>
      )}
    </section>
  );
}
