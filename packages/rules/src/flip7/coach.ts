import type { Coach } from '../cards/adviser/coach.ts';
import { zeros } from '../cards/adviser/spread.ts';
import { FLIP7_BONUS } from '../cards/score.ts';
import { holds, isActive } from '../cards/state.ts';
import { item } from '../lists.ts';
import { countOf, MODIFIERS, NUMBERS, worthOf } from './deck.ts';
import fitted from './fitted.json' with { type: 'json' };
import { tally } from './score.ts';
import { variant } from './variant.ts';

const THREE = 3;
/** A ×2 that comes to a small hand is taken to double this much, since more numbers will follow. */
const LEAST_DOUBLED = 12;

export const coach: Coach = {
  variant,
  attack: { busts: 0.38, dents: 0, gains: 0 },
  flurry: THREE,
  reachesStayers: false,
  fitted: () => fitted.usual,

  answerIn: (event) => (event.type === 'aimed' ? event.target : null),

  stance({ hands, pending }, seat) {
    const hand = item(hands, seat);
    const three = pending.findLast((task) => task.is === 'three' && task.seat === seat);
    return { hand, owed: three?.is === 'three' && isActive(hand) ? THREE - three.taken : 0, isFree: isActive(hand) };
  },

  growth(hand) {
    const { numbers, factor, plus } = tally(hand);
    const points = (added: number): number => (numbers + added) * factor + plus;
    return { points, seven: (added) => points(added) + FLIP7_BONUS, isShielded: holds(hand, 'second') };
  },

  draws(hand, pile) {
    const { numbers, factor } = tally(hand);
    let repeats = 0;
    const fresh = zeros(NUMBERS.length);
    for (const [worth, card] of NUMBERS.entries()) {
      if (holds(hand, card)) repeats += item(pile, worth);
      else fresh[worth] = item(pile, worth);
    }
    const [stops, flurries] = [countOf(pile, 'freeze'), countOf(pile, 'flip3')];
    return {
      fresh,
      repeats,
      pluses: MODIFIERS.map((card) => ({
        worth: card === 'x2' ? Math.max(LEAST_DOUBLED, numbers) : Math.ceil(worthOf(card) / factor),
        count: countOf(pile, card),
      })).filter(({ count }) => count > 0),
      resets: [],
      shields: countOf(pile, 'second'),
      attacks: stops + flurries,
      backfires: { stops, flurries, dents: 0 },
    };
  },
};
