import type { Player } from '@flipnight/protocol/people/state';
import { askedOf } from '@flipnight/rules/cards/moves';
import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { Event, HeldCard, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { MouseEvent, ReactNode } from 'react';
import { useLayoutEffect, useRef, useState } from 'react';
import { Avatar } from '../../ui/Avatar.tsx';
import { vars } from '../../ui/motion.ts';
import type { Posed } from './arrange.ts';
import { isSmall } from './arrange.ts';
import { useCardTaps } from './CardFace.tsx';
import { Deck, Note, Print } from './Dealer.tsx';
import { useDeck, useWords } from './deck.ts';
import { Effects, Headline, Spotlight } from './Effects.tsx';
import css from './Felt.module.css';
import { useFeltSize } from './felt-size.ts';
import { fly, timingOf } from './flights.ts';
import type { Felt as Size } from './layout.ts';
import { winnersPlace } from './layout.ts';
import type { Laid } from './lying.ts';
import { lay } from './lying.ts';
import { newsOnShow, stampsOf } from './moment.ts';
import { briefNames } from './names.ts';
import { SeatCard } from './SeatCard.tsx';
import type { Scene, Viewpoint } from './scene.ts';
import { sceneOf } from './scene.ts';
import { boxStyle, hasRoomForName } from './seat-box.ts';
import { seatViews } from './seat-views.ts';
import { seatUp } from './seats.ts';
import { decidedIn, winnerIn, winningLine } from './stake-words.ts';
import { TableCard } from './TableCard.tsx';
import type { Aim } from './Targets.tsx';
import { Targets } from './Targets.tsx';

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
  readonly onOpenPiles?: () => void;
}

const NO_PREVIEWS = new Map<Seat, string>();

/** The cards that an event has just put into a hand from somewhere other than the deck. */
const arrivalsOf = (event: Event | null): readonly HeldCard[] =>
  event && 'transfers' in event
    ? event.transfers.flatMap(({ to, card }) => (to === null ? [] : [{ seat: to, card }]))
    : event?.type === 'aimed'
      ? [{ seat: event.target, card: event.card }]
      : [];

function Cloth({ size, ...props }: FeltProps & { readonly size: Size }): ReactNode {
  const { state, players, me = null, own = me === null ? [] : [me], mode = 'table', away = [], aim, note } = props;
  const deck = useDeck();
  const w = useWords();
  const explains = useCardTaps(state.settings);
  const cloth = useRef<HTMLDivElement>(null);
  const last = useRef<{
    readonly laid: Laid;
    readonly scene: Scene;
    readonly size: Size;
    readonly hadNote: boolean;
  } | null>(null);
  const [peek, setPeek] = useState<{ readonly seat: Seat; readonly round: number } | null>(null);
  const { least } = size;
  const laid = lay(deck, last.current?.laid ?? null, state);
  const stakes = stakesOf(deck.scoring, state);
  const peeked = peek?.round === state.round ? peek.seat : null;
  const isRising = state.coming && !last.current?.laid.state.coming;
  const hadNote = isRising || !last.current ? Boolean(note) : last.current.hadNote;
  const viewpoint = { me, own, mode, asked: aim?.asked ?? null, hasNote: Boolean(note), hadNote, peeked };
  const scene = sceneOf(deck, laid, stakes, size, viewpoint);
  const { layout, order, cards, sums } = scene;
  const { middle } = layout;
  const isTable = scene.mode === 'table';

  useLayoutEffect(() => {
    const was = last.current;
    last.current = { laid, scene, size, hadNote };
    if (!was || !cloth.current || (was.laid === laid && (was.size !== size || was.scene.mode !== scene.mode))) return;
    // A choice that was made on a spread table is flown from where its cards lie on this one.
    const isAlike = was.size === size && was.scene.mode === scene.mode;
    const before = isAlike ? was.scene.cards : sceneOf(deck, was.laid, stakes, size, viewpoint).cards;
    const drawn = laid.drawn === was.laid.drawn ? undefined : laid.drawn?.id;
    fly(cloth.current, { before, after: cards, drawn, middle: isTable ? middle : null, state });
  });

  const showsRisk = props.showsRisk ?? ((): boolean => false);
  const views = seatViews(deck, state, { players, stakes, away, showsRisk, previews: aim?.previews ?? NO_PREVIEWS }, w);
  const event = newsOnShow(state);
  const winner = isTable ? winnerIn(state) : null;
  const lit = winner ?? (isTable && !aim ? (decidedIn(deck.scoring, state) ?? stakes.chaser) : null);
  const litBox = layout.seats.get(lit ?? -1);
  const up = aim ? null : seatUp(state);
  const first = deck.halfChosen?.(state);
  const picked = aim?.picked ?? (first ? [first] : []);
  const arrivals = arrivalsOf(event);

  function lookOf({
    place,
    card,
    twin,
    isWaiting,
  }: Posed): 'twin' | 'spent' | 'moved' | 'picked' | 'waiting' | undefined {
    const isAmong = (held: readonly HeldCard[]): boolean =>
      held.some((each) => each.seat === place && each.card === card);
    if (twin) return 'twin';
    if (place === 'middle' || isAmong(arrivals)) return 'moved';
    if (isWaiting) return 'waiting';
    if (isAmong(picked)) return 'picked';
    return typeof place === 'number' && item(state.hands, place).status === 'bust' ? 'spent' : undefined;
  }
  const cardsAt = (place: Posed['place'], origin = { x: 0, y: 0 }): ReactNode =>
    cards
      .filter((each) => each.place === place)
      .map((each) => (
        <TableCard
          key={each.id}
          id={each.id}
          card={each.card}
          least={least}
          isNamed={hasRoomForName(each.pose, size)}
          look={lookOf(each)}
          {...each.pose}
          x={each.pose.x - origin.x}
          y={each.pose.y - origin.y}
        />
      ));

  function tapped(tap: MouseEvent): void {
    const index = [...(cloth.current?.querySelectorAll('[data-part=seat]') ?? [])].findIndex((seat) =>
      seat.contains(tap.target as Node),
    );
    const seat = order[index];
    const box = layout.seats.get(seat ?? -1);
    if (seat !== undefined && box && isSmall(box)) setPeek({ seat, round: state.round });
    else if (!explains(tap)) setPeek(null);
  }

  const lands = event?.type === 'drew' && isTable ? timingOf(state).lands : event && 'transfers' in event ? 600 : 250;
  const scrolls = layout.height > size.height;
  return (
    // biome-ignore lint/a11y: a keyboard reaches the same by the sheet of everybody's cards, and by How to play
    <div
      ref={cloth}
      className={css.cloth}
      onClick={tapped}
      data-scrolls={scrolls}
      tabIndex={scrolls && !aim ? 0 : undefined}
      style={vars({ least: `${least}px`, lands: `${lands}ms` })}
    >
      {[...layout.kept].map(([seat, box]) => (
        <span key={seat} className={css.kept} style={{ ...boxStyle(box), fontSize: box.height * 0.3 }}>
          <Avatar of={item(players, seat)} />
        </span>
      ))}
      {middle && isTable && (
        <div aria-hidden="true" data-part="discards">
          {cardsAt('discards')}
        </div>
      )}
      <ul aria-label={w.table.table} style={{ height: layout.height }}>
        {order.map((seat) => {
          const box = layout.seats.get(seat);
          const isUp = seat === up || (state.phase.is === 'picking' && askedOf(state, seat) !== null);
          const light = seat === winner ? 'winner' : seat === lit ? 'chase' : isUp ? 'up' : undefined;
          return (
            box && (
              <SeatCard
                key={seat}
                view={item(views, seat)}
                box={box}
                isMine={seat === me}
                light={light}
                sum={sums.get(seat)}
              >
                {cardsAt(seat, box)}
              </SeatCard>
            )
          );
        })}
      </ul>
      {middle && isTable && (
        <>
          <Deck laid={laid} middle={middle} type={size} isChase={lit !== null} onOpen={props.onOpenPiles} />
          <div data-passing>{cardsAt('middle')}</div>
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
