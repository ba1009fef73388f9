import { cardsIn } from '@flipnight/rules/cards/apply';
import type { State } from '@flipnight/rules/cards/state';
import { DECK } from '@flipnight/rules/flip7/deck';
import { handScore } from '@flipnight/rules/flip7/score';
import { item } from '@flipnight/rules/lists';
import type { ComponentProps, ReactNode } from 'react';
import { Who } from '../../ui/Avatar.tsx';
import { CardFace } from '../cards/CardFace.tsx';
import { useOwnMarks } from '../cards/coach/asking.ts';
import type { Compared, GameView } from '../game.ts';
import css from './RunParts.module.css';
import { useWords } from './words/words.ts';

/** Two runs meet the same cards until one stays where the other hits. */
export function Parting({ runs }: { readonly runs: readonly [Compared, Compared] }): ReactNode {
  const say = useWords().run;
  const index = runs[0].trails.findIndex((trail, round) => trail !== runs[1].trails[round]);
  if (runs.some(({ trails }) => trails.length === 0)) return null;
  if (index < 0) return <p>{say.same}</p>;
  const hands = runs.map(({ trails }) => cardsIn(trails[index]));
  const shared = Math.min(...hands.map(({ length }) => length));
  const held = [...new Set(item(hands, 0).slice(0, shared))].filter((card) => !DECK.isAction(card));
  return (
    <div className="stack">
      <p>{say.parted(index + 1, handScore({ cards: held, status: 'active' }))}</p>
      {runs.map(({ player, splits }, side) => {
        const [cards, points = 0] = [item(hands, side), splits[index]];
        return (
          <div key={player.id}>
            <p className="row">
              <Who of={player} />
              <span className={`soft ${css.choice}`}>
                {cards.length === shared ? say.stayed(points) : points > 0 ? say.hit(points) : say.bust}
              </span>
            </p>
            <div className={css.cards}>
              {cards.map((card, place) => (
                <span key={place} data-more={place === shared}>
                  <CardFace card={card} />
                </span>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}

export function RunNote({ match, children }: ComponentProps<Required<GameView<object, State>>['RunNote']>): ReactNode {
  const w = useWords();
  const marks = useOwnMarks(match, 0);
  return children(marks && (typeof marks === 'object' && marks.all > 0 ? w.run.judged(marks.right, marks.all) : null));
}
