import type { Card } from '@flipnight/rules/flip7/deck';
import type { Event, Pending, State } from '@flipnight/rules/flip7/state';
import { item, range, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { nameOf } from '../../ui/Avatar.tsx';
import type { PlayProps } from '../game.ts';
import cardFaceCss from './CardFace.module.css';
import { CardFace } from './CardFace.tsx';
import css from './Dealing.module.css';
import { caption } from './telling.ts';
import { useWords } from './words/words.ts';

/** The card that the news is about, and the one that it met. */
function cardsIn(event: Event): { readonly card: Card; readonly met?: Card } | null {
  if (event.type === 'aimed') return { card: event.card };
  if (event.type !== 'drew') return null;
  return {
    card: event.card,
    met: event.outcome === 'bust' ? event.card : event.outcome === 'saved' ? 'second' : undefined,
  };
}

/** A Flip Three's count, and the action cards that are waiting their turn, the next one first. */
function Unresolved({
  pending,
  name,
}: {
  readonly pending: readonly Pending[];
  readonly name: (seat: number) => string;
}): ReactNode {
  const w = useWords();
  const three = pending.find((task) => task.is === 'three');
  const waiting = pending.flatMap((task) =>
    task.is === 'three' ? [...task.aside].reverse().map((card) => ({ card, seat: task.seat })) : [task],
  );
  return (
    <div className={`row ${css.unresolved}`}>
      {three && (
        <span className={`art ${css.three}`} role="img" aria-label={w.flip7.counted(three.taken)}>
          {range(3).map((index) => (
            <b key={index} data-taken={index < three.taken}>
              {index + 1}
            </b>
          ))}
        </span>
      )}
      {waiting
        .map(({ card, seat }, depth) => ({ card, seat, depth }))
        .reverse()
        .map(({ card, seat, depth }) => (
          <span key={depth} className={`row ${css.waiting}`}>
            <CardFace card={card} />
            <bdi className="clip">{name(seat)}</bdi>
          </span>
        ))}
    </div>
  );
}

/** The middle of the table: the deck, the card just turned, and what it means. */
export function Dealing({
  match: { state, players },
  seat,
  onOpen,
}: PlayProps<State> & { readonly onOpen: () => void }): ReactNode {
  const w = useWords();
  const { news, pending, drawPile } = state;
  const name = (of: number): string => nameOf(item(players, of), w);
  const shown = cardsIn(news.event);
  const outcome = news.event.type === 'drew' ? news.event.outcome : undefined;
  return (
    <div className={css.dealing} data-part="dealing">
      <button type="button" className={`quiet ${css.deck}`} aria-label={w.flip7.deck(sum(drawPile))} onClick={onOpen}>
        <span className={`art ${cardFaceCss.cardBack}`} data-part="card-back">
          <small>{sum(drawPile)}</small>
        </span>
      </button>
      <div key={news.count} className={css.turned} data-part="turned" data-outcome={outcome} aria-hidden="true">
        {shown?.met && (
          <span className={css.met}>
            <CardFace card={shown.met} twin={outcome === 'bust'} />
          </span>
        )}
        {shown ? (
          <span className={css.turning}>
            <CardFace card={shown.card} twin={outcome === 'bust'} />
            <span className={`art ${cardFaceCss.cardBack}`} data-part="card-back" />
          </span>
        ) : (
          <span className={cardFaceCss.slot} data-part="slot" />
        )}
      </div>
      <div className={css.caption} data-part="caption">
        <p key={news.count} className="display" data-outcome={outcome}>
          {caption(news.event, { state, seat, name, w })}
        </p>
        {pending.length > 0 && <Unresolved pending={pending} name={name} />}
      </div>
    </div>
  );
}
