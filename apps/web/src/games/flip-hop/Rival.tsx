import type { Player } from '@flipnight/protocol/people/state';
import { CLOSEST } from '@flipnight/rules/flip-hop/closeness';
import { isIn, isOnFloor, type Racer, type Settings } from '@flipnight/rules/flip-hop/state';
import { CELLS } from '@flipnight/rules/flip-hop/tiles';
import { range } from '@flipnight/rules/lists';
import { memo, type ReactNode } from 'react';
import { AwayTag } from '../../session/AwayTag.tsx';
import { Name, nameOf, ownColour, Who } from '../../ui/Avatar.tsx';
import { Character, type Mood } from '../../ui/Character.tsx';
import { vars } from '../../ui/motion.ts';
import { explain } from '../../ui/notify.ts';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { Faces } from './Faces.tsx';
import { ForfeitPicture } from './ForfeitPicture.tsx';
import { forfeitInFull, forfeitLine } from './forfeit-words.ts';
import css from './Rival.module.css';
import { StillGrid } from './StillGrid.tsx';
import { useWords } from './words/words.ts';

/** More cards to win than this are counted, not drawn. */
const MOST_DRAWN = 5;

export function WonCards({
  faceDown = 0,
  cards,
  toWin,
}: {
  readonly faceDown?: number;
  /** Its team's, where there are teams. */
  readonly cards: number;
  readonly toWin: number;
}): ReactNode {
  return (
    <span
      className={`art ${css.wonCards}`}
      data-part="won-cards"
      role="img"
      aria-label={useWords().hop.cardsHeld(cards, faceDown)}
    >
      {range(toWin > MOST_DRAWN ? 1 : toWin).map((card) => (
        <i key={card} data-won={card < cards} />
      ))}
      {toWin > MOST_DRAWN && <span className="display">{`${cards}/${toWin}`}</span>}
      {range(faceDown).map((card) => (
        <b key={card}>✕</b>
      ))}
    </span>
  );
}

interface RivalProps {
  readonly player: Player;
  readonly racer: Racer;
  readonly mode: Settings['forfeits'];
  readonly cards: number;
  readonly team?: number;
  readonly toWin: number;
  /** On the big screen: how many of its tiles are right. */
  readonly right?: number;
  /** There too, where the racers are few: its character stands by, and its snails dance. */
  readonly mood?: Mood;
}

/** Somebody else's grid, live. It is drawn again only when that racer changes. */
export const Rival = memo(function Rival({
  player,
  racer,
  mode,
  toWin,
  cards,
  team,
  right,
  mood,
}: RivalProps): ReactNode {
  const w = useWords();
  const label = w.hop.gridOf(nameOf(player, w));
  return (
    <li className={css.rival} style={ownColour(player)} data-out={!isOnFloor(racer)} data-near={right === CLOSEST}>
      {mood ? (
        <span className={css.racer}>
          <Character of={player} mood={mood} />
          <Name of={player} />
        </span>
      ) : (
        <Who of={player} />
      )}
      <div className={`art ${css.rivalGrid}`}>
        {mood ? <Faces faces={racer.grid} label={label} /> : <StillGrid grid={racer.grid} label={label} />}
        {isOnFloor(racer) ? (
          <AwayTag player={player} />
        ) : (
          <span className="tag" data-part="away">
            {isIn(racer) ? w.hop.resting : w.hop.out}
          </span>
        )}
      </div>
      {right !== undefined && (
        <div className={`art ${css.progress}`}>
          {right === CLOSEST ? (
            <b className={`display ${css.nearly}`}>{`${w.hop.nearly}!`}</b>
          ) : (
            <span
              className={css.closeness}
              role="img"
              aria-label={w.hop.tilesRight(right)}
              style={vars({ share: right / CELLS })}
            />
          )}
        </div>
      )}
      <div className={css.rivalFoot}>
        <TeamTag team={team} />
        <WonCards faceDown={racer.faceDown} cards={cards} toWin={toWin} />
        {racer.help && (
          <span className={css.rivalForfeit} role="img" aria-label={w.hop.helped(racer.help)}>
            ↑{racer.help}
          </span>
        )}
        {!racer.facing && (
          <span className={css.rivalForfeit} role="img" aria-label={w.hop.easy}>
            🐣
          </span>
        )}
        {racer.forfeits.map(({ forfeit, round }) => (
          <span
            key={`${forfeit.kind}${round}${'text' in forfeit && forfeit.text}`}
            className={css.rivalForfeit}
            role="img"
            aria-label={forfeitLine(forfeit, mode, w)}
            onPointerUp={() => explain(`${nameOf(player, w)}: ${forfeitInFull(forfeit, mode, w)}`)}
          >
            <ForfeitPicture kind={forfeit.kind} />
          </span>
        ))}
      </div>
    </li>
  );
});
