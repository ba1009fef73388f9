import type { Player } from '@flipnight/protocol/people/state';
import { askedOf } from '@flipnight/rules/cards/moves';
import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { MouseEvent, ReactNode } from 'react';
import { useRef, useState } from 'react';
import { Avatar } from '../../ui/Avatar.tsx';
import { Gradually } from '../../ui/Gradually.tsx';
import { vars } from '../../ui/motion.ts';
import { isSmall } from './arrange.ts';
import { useCardTaps } from './CardFace.tsx';
import { Deck, Note, Print } from './Dealer.tsx';
import { useDeck, useWords } from './deck.ts';
import { Effects, Headline, Spotlight } from './Effects.tsx';
import css from './Felt.module.css';
import { useFeltSize } from './felt-size.ts';
import { timingOf } from './flights.ts';
import type { Felt as Size } from './layout.ts';
import { winnersPlace } from './layout.ts';
import { looksOf } from './looks.ts';
import { newsOnShow, receiversOf, stampsOf } from './moment.ts';
import { briefNames } from './names.ts';
import { SeatCard } from './SeatCard.tsx';
import type { Viewpoint } from './scene.ts';
import { boxStyle } from './seat-box.ts';
import { seatViews } from './seat-views.ts';
import { seatUp } from './seats.ts';
import { decidedIn, winnerIn, winningLine } from './stake-words.ts';
import { TableCards } from './TableCard.tsx';
import type { Aim } from './Targets.tsx';
import { Targets } from './Targets.tsx';
import { useTravel } from './travel.ts';

export interface FeltProps {
  readonly state: State;
  readonly players: readonly Player[];
  /** The seat whose hand is this screen's, and all that it plays. */
  readonly me?: Seat | null;
  readonly own?: readonly Seat[];
  readonly mode?: Viewpoint['mode'];
  readonly away?: readonly Seat[];
  readonly showsRisk?: (seat: Seat) => boolean;
  readonly aim?: Aim | null;
  /** Something to read in the middle of the table, and its length in letters. */
  readonly note?: { readonly length: number; readonly content: ReactNode } | null;
  /** In place of the plain one, which knows only the state. */
  readonly Deck?: typeof Deck;
  readonly onOpenPiles?: () => void;
}

/** A stamp comes this long after a card has set off from one hand to another. */
const CARRIED_MS = 500;
const SEATS_A_FRAME = 8;
const NO_PREVIEWS = new Map<Seat, string>();

function Cloth({ size, ...props }: FeltProps & { readonly size: Size }): ReactNode {
  const { state, players, me = null, own = me === null ? [] : [me], mode = 'table', away = [], aim, note } = props;
  const DrawPile = props.Deck ?? Deck;
  const deck = useDeck();
  const w = useWords();
  const explains = useCardTaps(state.settings);
  const cloth = useRef<HTMLDivElement>(null);
  const [peek, setPeek] = useState<{ readonly seat: Seat; readonly round: number } | null>(null);
  const { least } = size;
  const stakes = stakesOf(deck.scoring, state);
  const peeked = peek?.round === state.round ? peek.seat : null;
  const viewpoint = { me, own, mode, asked: aim?.asked ?? null, hasNote: Boolean(note), peeked };
  const { laid, scene } = useTravel(cloth, state, stakes, size, viewpoint);
  const { layout, order, cards, sums } = scene;
  const { middle } = layout;
  const isTable = scene.mode === 'table';

  const showsRisk = props.showsRisk ?? ((): boolean => false);
  const views = seatViews(deck, state, { players, stakes, away, showsRisk, previews: aim?.previews ?? NO_PREVIEWS }, w);
  const event = newsOnShow(state);
  const winner = isTable ? winnerIn(state) : null;
  const lit = winner ?? (isTable && !aim ? (decidedIn(deck.scoring, state) ?? stakes.chaser) : null);
  const litBox = layout.seats.get(lit ?? -1);
  const up = aim ? null : seatUp(state);
  const latest = state.news.event;
  const receivers = latest.type === 'aimed' ? [latest.target] : receiversOf(latest);
  const first = deck.halfChosen?.(state);
  const picked = aim?.picked ?? (first ? [first] : []);
  const cardsAt = looksOf(state, scene, picked, size);

  function tapped(tap: MouseEvent): void {
    const index = [...(cloth.current?.querySelectorAll('[data-part=seat]') ?? [])].findIndex((seat) =>
      seat.contains(tap.target as Node),
    );
    const seat = order[index];
    const box = layout.seats.get(seat ?? -1);
    if (seat !== undefined && box && isSmall(box)) setPeek({ seat, round: state.round });
    else if (!explains(tap)) setPeek(null);
  }

  const scrolls = layout.height > size.height;
  return (
    // biome-ignore lint/a11y: a keyboard reaches the same by the sheet of everybody's cards, and by How to play
    <div
      ref={cloth}
      className={css.cloth}
      onClick={tapped}
      data-scrolls={scrolls}
      tabIndex={scrolls && !aim ? 0 : undefined}
      style={vars({ least: `${least}px` })}
    >
      {[...layout.kept].map(([seat, box]) => (
        <span key={seat} className={css.kept} style={{ ...boxStyle(box), fontSize: box.height * 0.3 }}>
          <Avatar of={item(players, seat)} />
        </span>
      ))}
      {middle && isTable && (
        <div aria-hidden="true" data-part="discards" className={css.discards}>
          <TableCards cards={cardsAt('discards')} />
        </div>
      )}
      <ul aria-label={w.table.table} style={{ height: layout.height }}>
        <Gradually step={SEATS_A_FRAME}>
          {order.map((seat) => {
            const box = layout.seats.get(seat);
            const isUp = seat === up || (state.phase.is === 'picking' && askedOf(state, seat) !== null);
            const light =
              seat === winner
                ? 'winner'
                : seat === lit
                  ? 'chase'
                  : isUp
                    ? 'up'
                    : lit !== null && stakes.bySeat[seat]?.is === 'toBeat'
                      ? 'chased'
                      : undefined;
            return (
              box && (
                <SeatCard
                  key={seat}
                  view={item(views, seat)}
                  box={box}
                  isMine={seat === me}
                  isRaised={receivers.includes(seat)}
                  light={light}
                  sum={sums.get(seat)}
                  cards={cardsAt(seat)}
                />
              )
            );
          })}
        </Gradually>
      </ul>
      {middle && isTable && (
        <>
          <DrawPile laid={laid} middle={middle} type={size} isChase={lit !== null} onOpen={props.onOpenPiles} />
          <div data-passing>
            <TableCards cards={cardsAt('middle')} />
          </div>
        </>
      )}
      {middle &&
        winner === null &&
        (note ? (
          <Note box={middle.note} length={note.length} least={least}>
            {note.content}
          </Note>
        ) : (
          (middle.besideNote === undefined || !cards.some(({ place }) => place === 'middle')) && (
            <Print state={state} stakes={stakes} box={middle.print} least={least} />
          )
        ))}
      {litBox && <Spotlight on={litBox} isWon={winner !== null} />}
      {winner !== null && (
        <Headline
          box={winnersPlace(size).headline}
          text={winningLine(deck.scoring, winner, {
            state,
            seat: me,
            w,
            name: briefNames(players, w),
          })}
        />
      )}
      {event && (
        <Effects
          key={state.news.count}
          event={event}
          stamps={stampsOf(deck, event, state, w)}
          layout={layout}
          cards={cards}
          lands={event.type === 'drew' && isTable ? timingOf(state).lands : CARRIED_MS}
          least={least}
        />
      )}
      {aim && <Targets aim={aim} order={order} players={players} layout={layout} cards={cards} />}
    </div>
  );
}

/**
 * The table, filling whatever holds it. It draws any state that it is given, and needs only a deck round it: no room, and
 * no clock. Given the next state, its cards travel.
 */
export function Felt(props: FeltProps): ReactNode {
  const room = useRef<HTMLDivElement>(null);
  const size = useFeltSize(room);
  return (
    <div className={`art ${css.rail}`} data-part="felt">
      <div ref={room} className={css.room}>
        {size && <Cloth {...props} size={size} />}
      </div>
    </div>
  );
}
