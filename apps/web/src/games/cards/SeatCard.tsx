import type { ReactNode } from 'react';
import { memo } from 'react';
import { Name, ownColour } from '../../ui/Avatar.tsx';
import { Character } from '../../ui/Character.tsx';
import { CountUp } from '../../ui/CountUp.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { INK } from '../../ui/ink.ts';
import { vars } from '../../ui/motion.ts';
import { TeamTag } from '../../ui/TeamTag.tsx';
import { useWords } from './deck.ts';
import { helpWords } from './Help.tsx';
import css from './SeatCard.module.css';
import type { WorkedSum } from './scene.ts';
import type { SeatBox } from './seat-box.ts';
import { boxStyle } from './seat-box.ts';
import type { SeatView } from './seat-views.ts';
import type { TableCardProps } from './TableCard.tsx';
import { TableCards } from './TableCard.tsx';

export const signed = (points: number): string => (points < 0 ? `−${-points}` : `+${points}`);

/** The table's own faces: for whoever has been wronged, and for whoever does it. */
const FACES = {
  cross: (
    <>
      <path d="M9 16l10 3a5 5 0 1 1-10-3M31 16l-10 3a5 5 0 1 0 10-3" fill="#fff" strokeWidth="1.2" />
      <path d="M15 21v.5M25 21v.5M8 13l11 4M32 13l-11 4" strokeWidth="3.2" />
      <path d="M14 33q6-9 12 0z" fill={INK} />
    </>
  ),
  sly: (
    <>
      <path d="M9 18h10a5 4.5 0 0 1-10 0M21 18h10a5 4.5 0 0 1-10 0" fill="#fff" strokeWidth="1.2" />
      <path d="M16.5 20h.1M28.5 20h.1" strokeWidth="3.6" />
      <path d="M9 13l9 3M31 11l-9 4" />
      <path d="M12 28q9 2 18-3-2 9-10 8-6 0-8-5z" fill="#fff" strokeWidth="1.5" />
    </>
  ),
};

const Plate = memo(function Plate(view: SeatView & Pick<SeatBox, 'shape'>): ReactNode {
  const { player, mood, total, points, tag, tone, isLeading, place, team, help, hasChosen, shape } = view;
  const w = useWords();
  const helped = help && helpWords(help, w);
  const isLarge = shape !== 'small' && shape !== 'tiny';
  return (
    <>
      <span className={css.plate}>
        <span className={css.figure}>
          {mood === 'cross' || mood === 'sly' ? (
            <Character of={player} mood={mood === 'cross' ? 'nervous' : 'smug'} face={FACES[mood]} />
          ) : (
            <Character of={player} mood={mood} />
          )}
          {isLeading && (
            <svg className={css.crown} viewBox="0 0 24 18" role="img" aria-label={w.table.leading}>
              <path
                d="M2 4l6 5 4-7 4 7 6-5-2 12H4z"
                fill="#ffd45e"
                stroke={INK}
                strokeWidth="1.6"
                strokeLinejoin="round"
              />
            </svg>
          )}
        </span>
        <span className={shape === 'tiny' ? 'unseen' : css.who}>
          {place !== undefined && (
            <b className={css.place} role="img" aria-label={w.table.place(place)} data-first={place === 1}>
              {place}
            </b>
          )}
          <Name of={player} />
          <TeamTag team={team} />
          {helped && isLarge && (
            <span role="img" aria-label={helped} title={helped}>
              <Icon name="help" />
            </span>
          )}
        </span>
        <b className={css.total} data-part="total">
          <span className="unseen">{w.table.sum}</span>
          <CountUp value={total} />
        </b>
        <b
          key={points}
          className={shape === 'tiny' ? 'unseen' : css.points}
          data-sign={points > 0 ? '+' : ''}
          data-none={points === 0}
        >
          <span className="unseen">{w.table.hand}</span>
          {w.figure(points)}
        </b>
        {tag && (
          <span key={tone} className={isLarge ? `clip ${css.note}` : 'unseen'} data-tone={tone}>
            {tag}
          </span>
        )}
        {hasChosen && !isLarge && (
          <span className={css.chosen}>
            <Icon name="tick" />
          </span>
        )}
      </span>
      <span className={css.bar}>
        <i style={{ transform: `scaleX(${view.hoped})` }} />
        <i style={{ transform: `scaleX(${view.banked})` }} />
      </span>
    </>
  );
});

interface SeatCardProps {
  readonly view: SeatView;
  readonly box: SeatBox;
  readonly isMine: boolean;
  readonly isRaised: boolean;
  readonly light: 'up' | 'chase' | 'chased' | 'winner' | undefined;
  readonly sum: WorkedSum | undefined;
  readonly cards: readonly TableCardProps[];
}

function isAlike<Flat extends object>(one: Flat | undefined, other: Flat | undefined): boolean {
  for (const key in one) if (one[key as keyof Flat] !== other?.[key as keyof Flat]) return false;
  return (one === undefined) === (other === undefined);
}

/** At a crowded table nearly every seat is as it was, and drawing them all again would hold up the card that flies. */
const isUnchanged = (was: SeatCardProps, now: SeatCardProps): boolean =>
  was.isMine === now.isMine &&
  was.isRaised === now.isRaised &&
  was.light === now.light &&
  isAlike(was.view, now.view) &&
  (was.box === now.box || JSON.stringify(was.box) === JSON.stringify(now.box)) &&
  isAlike(was.sum, now.sum) &&
  was.cards.length === now.cards.length &&
  was.cards.every((card, place) => isAlike(card, now.cards[place]));

/** One player's place at the table: their character, name, total and progress, and their cards. */
export const SeatCard = memo(function SeatCard({
  view,
  box,
  isMine,
  isRaised,
  light,
  sum,
  cards,
}: SeatCardProps): ReactNode {
  const w = useWords();
  const { shape, text, pad, plate, figure } = box;
  return (
    <li
      className={css.seat}
      data-part="seat"
      data-shape={shape}
      data-status={view.status}
      data-light={light}
      data-raised={isRaised}
      data-passing={light === 'winner' || undefined}
      data-scored={view.place !== undefined}
      style={{
        ...boxStyle(box),
        fontSize: text,
        ...ownColour(view.player),
        ...vars({ pad: `${pad}px`, plate: `${plate}px`, figure: `${figure}px` }),
      }}
    >
      <section className={css.inside} aria-label={isMine ? w.table.yourHand : undefined}>
        <Plate {...view} shape={shape} />
        <TableCards cards={cards} />
        {sum && (
          <span className={css.sum} style={{ fontSize: sum.size, height: sum.height }}>
            {sum.text}
          </span>
        )}
      </section>
    </li>
  );
}, isUnchanged);
