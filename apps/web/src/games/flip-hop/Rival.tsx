import type { Player } from '@flipnight/protocol/room';
import { CARDS_TO_WIN, isIn, type Racer, type Settings } from '@flipnight/rules/flip-hop/state';
import { range } from '@flipnight/rules/lists';
import { memo, type ReactNode } from 'react';
import { AwayTag } from '../../session/AwayTag.tsx';
import { nameOf, ownColour, Who } from '../../ui/Avatar.tsx';
import { Faces } from './Faces.tsx';
import { forfeitLine, forfeitWords } from './forfeit-words.ts';
import css from './Rival.module.css';
import { useWords } from './words/words.ts';

export function WonCards({ racer }: { readonly racer: Racer }): ReactNode {
  return (
    <span
      className={`art ${css.wonCards}`}
      data-part="won-cards"
      role="img"
      aria-label={useWords().hop.cardsHeld(racer.cards, racer.faceDown)}
    >
      {range(CARDS_TO_WIN).map((card) => (
        <i key={card} data-won={card < racer.cards} />
      ))}
      {range(racer.faceDown).map((card) => (
        <b key={card}>✕</b>
      ))}
    </span>
  );
}

interface RivalProps {
  readonly player: Player;
  readonly racer: Racer;
  readonly mode: Settings['forfeits'];
}

/** Somebody else's grid, live. It is drawn again only when that racer changes. */
export const Rival = memo(function Rival({ player, racer, mode }: RivalProps): ReactNode {
  const w = useWords();
  return (
    <li className={css.rival} style={ownColour(player)} data-out={!isIn(racer)}>
      <Who of={player} />
      <div className={`art ${css.rivalGrid}`}>
        <Faces faces={racer.grid} label={w.hop.gridOf(nameOf(player, w))} />
        {isIn(racer) ? (
          <AwayTag player={player} />
        ) : (
          <span className="tag" data-part="away">
            {w.hop.out}
          </span>
        )}
      </div>
      <div className={css.rivalFoot}>
        <WonCards racer={racer} />
        {!racer.facing && (
          <span className={css.rivalForfeit} role="img" aria-label={w.hop.easy}>
            🐣<span>{w.hop.easy}</span>
          </span>
        )}
        {racer.forfeits.map(({ forfeit, round }) => (
          <span
            key={`${forfeit.kind}${round}${'text' in forfeit && forfeit.text}`}
            className={css.rivalForfeit}
            role="img"
            aria-label={forfeitLine(forfeit, mode, w)}
          >
            {forfeitWords(forfeit, mode, w).emblem}
            <span>{forfeitWords(forfeit, mode, w).title}</span>
          </span>
        ))}
      </div>
    </li>
  );
});
