import type { Event, HeldCard, State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import type { Posed } from './arrange.ts';
import type { Place } from './lying.ts';
import { byPlace } from './lying.ts';
import { newsOnShow } from './moment.ts';
import type { Scene } from './scene.ts';
import type { Type } from './seat-box.ts';
import { hasRoomForName } from './seat-box.ts';
import type { TableCardProps } from './TableCard.tsx';

/** The cards that an event has just put into a hand from somewhere other than the deck. */
function arrivalsOf(event: Event | null): readonly HeldCard[] {
  if (event?.type === 'aimed') return [{ seat: event.target, card: event.card }];
  return event && 'transfers' in event
    ? event.transfers.flatMap(({ to, card }) => (to === null ? [] : [{ seat: to, card }]))
    : [];
}

/** How each place's cards are drawn. A seat's are placed from its own corner. */
export function looksOf(
  state: State,
  { cards, layout }: Scene,
  picked: readonly HeldCard[],
  type: Type,
): (place: Place) => TableCardProps[] {
  const arrivals = arrivalsOf(newsOnShow(state));
  function lookOf({ place, card, twin, isWaiting }: Posed): TableCardProps['look'] {
    const isAmong = (held: readonly HeldCard[]): boolean =>
      held.some((each) => each.seat === place && each.card === card);
    if (twin) return 'twin';
    if (place === 'middle' || isAmong(arrivals)) return 'moved';
    if (isWaiting) return 'waiting';
    if (isAmong(picked)) return 'picked';
    return typeof place === 'number' && item(state.hands, place).status === 'bust' ? 'spent' : undefined;
  }

  const at = byPlace(cards);
  return (place) => {
    const corner = (typeof place === 'number' && layout.seats.get(place)) || { x: 0, y: 0 };
    return at(place).map((each) => {
      const { id, card, pose } = each;
      const look = lookOf(each);
      const isLifted = look === 'picked';
      const [width, turn] = isLifted ? [pose.width * 1.14, -7] : [pose.width, pose.turn];
      return {
        id,
        card,
        look,
        least: type.least,
        isNamed: hasRoomForName(pose, type),
        x: pose.x - corner.x,
        y: pose.y - corner.y,
        width,
        turn,
      };
    });
  };
}
