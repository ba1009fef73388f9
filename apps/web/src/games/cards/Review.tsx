import type { State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import { type ReactNode, useState } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import { Choice } from '../../ui/Field.tsx';
import type { PlayProps } from '../game.ts';
import { useWords } from './deck.ts';
import css from './Review.module.css';
import { ScoreSheet } from './ScoreSheet.tsx';

export function Review({ match, seat }: PlayProps<State>): ReactNode {
  const w = useWords();
  const { state, players } = match;
  const [shown, setShown] = useState(seat ?? match.result?.winner ?? 0);
  const { luck, boldest } = item(state.reviews, shown);
  const lucky = Math.round(luck) || 0;
  const say = w.table.review;
  return (
    <>
      <section className="panel">
        <h2>{say.title}</h2>
        {players.length > 1 && (
          <Choice
            label={w.player}
            value={shown}
            options={players.map((_, of) => of)}
            name={(of) => nameOf(item(players, of), w)}
            onChange={setShown}
          />
        )}
        <div className={css.luck}>
          <p>
            <b className="display">
              {w.figure(item(state.totals, shown) - lucky - (state.helps?.[shown]?.headStart ?? 0))}
            </b>
            {say.choice}
          </p>
          <p>
            <b className="display" style={{ color: lucky < 0 ? 'var(--bad)' : 'var(--good)' }}>
              {lucky < 0 ? `−${-lucky}` : `+${lucky}`}
            </b>
            {say.luck}
          </p>
        </div>
        <p>{boldest ? say.boldest(boldest.round, boldest.points, Math.round(boldest.risk * 100)) : say.noRisk}</p>
      </section>
      <section className="panel">
        <h2>{w.table.scoreSheet}</h2>
        <ScoreSheet state={state} players={players} />
      </section>
    </>
  );
}
