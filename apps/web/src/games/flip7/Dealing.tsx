import type { Player } from '@flipnight/protocol/room';
import type { Pending, State } from '@flipnight/rules/flip7/state';
import { item, range, sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Who } from '../../ui/Avatar.tsx';
import { vars } from '../../ui/motion.ts';
import cardFaceCss from './CardFace.module.css';
import { CardFace } from './CardFace.tsx';
import css from './Dealing.module.css';
import type { Shown } from './shown.ts';
import { isSixth } from './telling.ts';
import { useWords } from './words/words.ts';

type Look = 'bust' | 'saved' | 'flip7' | 'six' | 'freeze' | 'flip3';

/** What a turned card has done, where that has a look of its own. */
function lookOf({ news: { event }, hands }: State): Look | undefined {
  if (event.type === 'aimed') return event.card === 'second' ? undefined : event.card;
  if (event.type !== 'drew') return undefined;
  if (event.outcome === 'kept') return isSixth(event, hands) ? 'six' : undefined;
  return event.outcome === 'aside' || event.outcome === 'toAim' ? undefined : event.outcome;
}

const SPARKS: Record<Look, string> = { bust: '✕', saved: '♥', flip7: '★', six: '!', freeze: '✻', flip3: '3' };

/** A Flip Three's count, and the action cards that are waiting their turn. */
function Unresolved({ pending }: { readonly pending: readonly Pending[] }): ReactNode {
  const w = useWords();
  const three = pending.find((task) => task.is === 'three');
  const waiting = pending.flatMap((task) =>
    task.is === 'three' ? task.aside : task === pending.at(-1) ? [] : [task.card],
  );
  return (
    <span className={css.unresolved}>
      {three && (
        <span className={`art ${css.three}`} role="img" aria-label={w.flip7.counted(three.taken)}>
          {range(3).map((index) => (
            <b key={index} data-taken={index < three.taken}>
              {index + 1}
            </b>
          ))}
        </span>
      )}
      {range(waiting.length).map((depth) => (
        <CardFace key={depth} card={item(waiting, depth)} />
      ))}
    </span>
  );
}

const Back = ({ children }: { readonly children?: ReactNode }): ReactNode => (
  <span className={`art ${cardFaceCss.cardBack}`} data-part="card-back">
    {children}
  </span>
);

function Turned({ state, coming }: Shown): ReactNode {
  const w = useWords();
  const {
    phase,
    news: { event },
  } = state;
  if (coming)
    return (
      <span className={css.coming} data-nervous={(coming.risk ?? 0) >= 0.2}>
        <Back />
      </span>
    );
  const card = phase.is === 'aiming' ? phase.card : event.type === 'drew' || event.type === 'aimed' ? event.card : null;
  if (!card)
    return (
      <span className={cardFaceCss.slot} data-part="slot">
        {event.type === 'chose' && <b className={css.banked}>+{event.decision.points}</b>}
      </span>
    );
  // A moment passes with its beat, and leaves the deck clear for the next player.
  const moment = phase.is === 'showing' ? lookOf(state) : undefined;
  return (
    <span className={css.face} data-moment={moment}>
      {moment && range(8).map((spark) => <i key={spark} data-spark={SPARKS[moment]} style={vars({ spark })} />)}
      {moment === 'bust' && (
        <span className={css.met}>
          <CardFace card={card} twin />
        </span>
      )}
      <CardFace card={card} twin={moment === 'bust'} />
      {moment === 'saved' && (
        <span className={css.shield}>
          <CardFace card="second" />
        </span>
      )}
      {moment && <b className={`display ${css.stamp}`}>{w.flip7.stamps[moment]}</b>}
    </span>
  );
}

/** The middle of the table: the deck, and the card that comes from it. It is as large as the space allows. */
export function Dealing({
  shown,
  players,
  onOpen,
}: {
  readonly shown: Shown;
  readonly players: readonly Player[];
  readonly onOpen?: () => void;
}): ReactNode {
  const w = useWords();
  const { state, coming } = shown;
  const {
    news: { event, count },
    pending,
    drawPile,
  } = state;
  const owner =
    event.type === 'drew' || event.type === 'chose' ? event.seat : event.type === 'aimed' ? event.target : null;
  const cards = sum(drawPile);
  // The twin of a bust lies over the deck.
  const isCovered = !coming && shown.state.phase.is === 'showing' && lookOf(shown.state) === 'bust';
  const deck = <Back>{!isCovered && <small>{cards}</small>}</Back>;
  return (
    <div className={css.dealing} data-part="dealing">
      <div className={css.cards}>
        <span className={css.deck} data-shuffled={coming?.afterShuffle}>
          {onOpen ? (
            <button type="button" className="quiet" aria-label={w.flip7.deck(cards)} onClick={onOpen}>
              {deck}
            </button>
          ) : (
            deck
          )}
        </span>
        <div key={count} className={css.turned} data-part="turned" aria-hidden="true">
          <Turned {...shown} />
        </div>
        <span className={css.whose}>
          {owner !== null && <Who of={item(players, owner)} />}
          <Unresolved pending={pending} />
        </span>
      </div>
    </div>
  );
}
