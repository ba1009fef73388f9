import { isFlip7 } from '@flipnight/rules/cards/score';
import type { Event, State } from '@flipnight/rules/cards/state';
import { item } from '@flipnight/rules/lists';
import { DECK, UNLUCKY, ZERO } from '@flipnight/rules/vengeance/deck';
import type { Moved } from '@flipnight/rules/vengeance/state';
import { cardName } from '../cards/deck.ts';
import type { Narration } from '../game.ts';
import type { Words } from './words/words.ts';

export const actionOf = ({ card }: Moved): 'steal' | 'swap' | 'discard' =>
  card === 'steal' || card === 'swap' ? card : 'discard';

/** Whoever it was done to is told in so many words. */
function movedLine(event: Moved, { state, seat, name, w }: Narration<State, Words>): string {
  const { say, will } = w.table;
  const action = actionOf(event);
  const [one, other = one] = event.transfers.map((transfer) => ({ ...transfer, card: cardName(transfer.card, w) }));
  if (!one || !other) return '';
  const [mine, theirs] = one.from === seat ? [one, other] : [other, one];
  const actor = name(event.seat);
  const [own, taken] = one.from === event.seat ? [one, other] : [other, one];
  function told(): string {
    if (mine.from === seat && seat !== event.seat) return say.yours[action](actor, mine.card, theirs.card);
    if (own.from === event.seat && action !== 'steal')
      return say.own[action](actor, own.card, taken.card, name(taken.from));
    return action === 'swap'
      ? say.swap(actor, mine.card, name(mine.from), theirs.card, name(theirs.from))
      : say[action](actor, mine.card, name(mine.from));
  }
  const endings = event.transfers.flatMap(({ to }) => {
    if (to === null) return [];
    const hand = item(state.hands, to);
    return hand.status === 'bust' ? `${will.bust(name(to))}.` : isFlip7(DECK, hand) ? `${will.flip7(name(to))}!` : [];
  });
  return [told(), ...endings].join(' ');
}

function ownLine(event: Event, narration: Narration<State, Words>): string | undefined {
  const { seat, name, w } = narration;
  const { say } = w.table;
  const card = 'card' in event ? cardName(event.card, w) : '';
  switch (event.type) {
    case 'moved':
      return movedLine(event, narration);
    case 'aimed':
      if (event.card === 'steal') return say.thief(name(event.target));
      if (event.target === event.seat) return say.taken(name(event.seat), card);
      return event.target === seat
        ? say.yours.given(name(event.seat), card)
        : say.given(name(event.seat), card, name(event.target));
    case 'unplayable':
      return say.unplayable(card);
    case 'madeToStay':
      return say.madeToStay(name(event.seat));
    case 'bonusChosen':
      return event.target === event.seat
        ? say.bonusKept(name(event.seat))
        : say.bonusSpent(name(event.seat), name(event.target));
    case 'drew':
      if (event.outcome === 'aside' || event.outcome === 'toAim')
        return say[event.outcome === 'aside' ? 'aside' : 'drawn'](name(event.seat), card);
      if (event.outcome !== 'kept') return undefined;
      return event.card === ZERO
        ? say.zero(name(event.seat))
        : event.card === UNLUCKY && event.lost
          ? say.unlucky(name(event.seat))
          : undefined;
    default:
      return undefined;
  }
}

/** A choice that was made for a player says so first. */
export function caption(event: Event, narration: Narration<State, Words>): string | undefined {
  const line = ownLine(event, narration);
  const { name, w } = narration;
  return line && 'forced' in event && event.forced
    ? `${w.table.say.playedFor[event.forced](name(event.seat))} ${line}`
    : line;
}
