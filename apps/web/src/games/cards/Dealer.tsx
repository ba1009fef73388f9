import { racingTotals, targetOf } from '@flipnight/rules/cards/ending';
import type { Stakes } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import { sum } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { vars } from '../../ui/motion.ts';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { CardBack, CardFace } from './CardFace.tsx';
import css from './Dealer.module.css';
import { useWords } from './deck.ts';
import { timingOf, toward } from './flights.ts';
import type { Middle } from './layout.ts';
import type { Laid } from './lying.ts';
import type { Box, Pose, Type } from './seat-box.ts';
import { boxOf, boxStyle, clamp, hasRoomForName } from './seat-box.ts';
import { NERVOUS_FROM } from './seat-views.ts';

const cardStyle = (pose: Pose): object => ({ ...boxStyle(boxOf(pose)), fontSize: pose.width / 1.6 });

interface PrintProps {
  readonly state: State;
  readonly stakes: Stakes;
  readonly box: Box;
  readonly least: number;
}

/** The lettering on the felt: the round and the race, or the teams' scores. In the last chase, the number that is needed. */
export function Print({ state, stakes: { bySeat, chaser }, box, least }: PrintProps): ReactNode {
  const w = useWords();
  const { print, stakes } = w.table;
  const stake = chaser === null ? null : bySeat[chaser];
  const style = { ...boxStyle(box), fontSize: Math.max(least, Math.min(box.height / 5.4, box.width / 9.5)) };
  if (stake?.is === 'needs' || stake?.is === 'stayAndWin')
    return (
      <p className={`${css.print} ${css.needed}`} style={style} aria-hidden="true">
        <span>{stake.is === 'needs' ? print.needs : stakes.tags.stayAndWin}</span>
        <b key={stake.is === 'needs' ? stake.points : 0}>
          {stake.is === 'needs' ? stake.points : w.figure(stake.total)}
        </b>
      </p>
    );
  return (
    <p className={css.print} style={style}>
      <b data-brief={state.teams !== undefined}>{print.round(state.round)}</b>
      <span>{targetOf(state) > 0 ? print.race(state.settings.target) : print.highest}</span>
      {state.teams && (
        <span className={css.teams}>
          {racingTotals(state, state.totals).map((total, team) => (
            <span key={team}>
              <TeamTag team={team} />
              {w.figure(total)}
            </span>
          ))}
        </span>
      )}
    </p>
  );
}

/** Something to read, in the lettering's place, set as large as its length allows. */
export function Note({
  box,
  length,
  least,
  children,
}: {
  readonly box: Box;
  readonly length: number;
  readonly least: number;
  readonly children: ReactNode;
}): ReactNode {
  const fontSize = clamp(least * 0.92, Math.sqrt((box.width * box.height) / (length + 30)) * 1.08, least * 1.75);
  return (
    <div className={css.note} style={{ ...boxStyle(box), fontSize }}>
      {children}
    </div>
  );
}

export interface DeckProps {
  readonly laid: Laid;
  readonly middle: Middle;
  readonly type: Type;
  readonly isChase: boolean;
  /** The next card, ahead of the state: drawn and unseen, so that a tap has only to set it off; or set off. */
  readonly next?: 'ready' | 'rising';
  readonly onOpen?: () => void;
}

/** The draw pile, and the card that rises from it, hangs, and turns. */
export function Deck({
  laid: { state, drawn, cards },
  middle: { deck, turned },
  type,
  isChase,
  next,
  onOpen,
}: DeckProps): ReactNode {
  const w = useWords();
  const { coming, draws, news } = state;
  const left = sum(state.drawPile);
  const { isHeldUp } = timingOf(state);
  const isTurning = !coming && !next && drawn !== null && news.event.type === 'drew';
  const isClear = !(coming && isHeldUp) && !cards.some(({ place }) => place === 'middle');
  const pile = (
    <>
      {left > 0 && <CardBack />}
      {isClear && <b style={{ fontSize: Math.max(type.least, deck.width * 0.2) }}>{left}</b>}
    </>
  );
  const style = { ...cardStyle(deck), ...vars({ thick: `${Math.min(1, left / 80) * 0.14}em` }) };
  return (
    <>
      {onOpen ? (
        <button
          type="button"
          className={css.deck}
          style={style}
          data-shuffled={coming?.afterShuffle}
          aria-label={w.table.deck(left)}
          onClick={onOpen}
        >
          {pile}
        </button>
      ) : (
        <span
          className={css.deck}
          style={style}
          data-shuffled={coming?.afterShuffle}
          role="img"
          aria-label={w.table.deck(left)}
        >
          {pile}
        </span>
      )}
      {isHeldUp && (coming || next || isTurning) && (
        <span
          key={draws + Number(!isTurning)}
          className={css.rising}
          data-part={coming || next === 'rising' ? 'coming' : undefined}
          data-passing
          data-turned={isTurning}
          data-nervous={!next && (isChase || (coming?.risk ?? 0) >= NERVOUS_FROM)}
          style={{ ...cardStyle(turned), ...vars({ from: toward(turned, deck) }) }}
        >
          <CardBack />
        </span>
      )}
      {isHeldUp && drawn && (
        <span
          key={`face ${drawn.id}`}
          className={css.turned}
          data-part="turned"
          data-named={hasRoomForName(turned, type)}
          data-passing
          aria-hidden="true"
          style={cardStyle(turned)}
        >
          <CardFace card={drawn.card} />
        </span>
      )}
    </>
  );
}
