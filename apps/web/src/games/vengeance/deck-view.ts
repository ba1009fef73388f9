import type { Card } from '@flipnight/rules/cards/deck';
import { FLIP7_BONUS, isFlip7 } from '@flipnight/rules/cards/score';
import type { Event, Hand, Pending, Settings } from '@flipnight/rules/cards/state';
import { holds } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { sum } from '@flipnight/rules/lists';
import { waitingIn } from '@flipnight/rules/vengeance/apply';
import { firstOfSwap } from '@flipnight/rules/vengeance/choices';
import { DECK, HALF, isModifier, isNumber, UNLUCKY, worthOf, ZERO } from '@flipnight/rules/vengeance/deck';
import { handScore, scoring, tally } from '@flipnight/rules/vengeance/score';
import { variant } from '@flipnight/rules/vengeance/variant';
import type { DeckView, Stamp } from '../cards/deck.ts';
import { signed } from '../cards/SeatCard.tsx';
import { BAND, faceOf } from './faces.tsx';
import { actionOf, caption } from './narration.ts';
import { VENGEANCE_SOUNDS } from './sounds.ts';
import { useWords, type Words } from './words/words.ts';

/** As in "(3 + 12) ÷ 2 − 4 = 3". */
function workedSum(hand: Hand, settings: Partial<Settings>): string {
  const numbers = hand.cards.filter(isNumber).map(worthOf);
  const halves = ' ÷ 2'.repeat(hand.cards.filter((card) => card === HALF).length);
  const added = numbers.join(' + ') || '0';
  const minuses = [
    ...hand.cards.filter((card) => worthOf(card) < 0).map(worthOf),
    ...(hand.bonus === 'suffered' ? [-FLIP7_BONUS] : []),
  ];
  const bonus = isFlip7(DECK, hand) && hand.bonus !== 'spent' ? ` + ${FLIP7_BONUS}` : '';
  const terms = `${halves && numbers.length > 1 ? `(${added})` : added}${halves}${minuses.map((worth) => ` − ${-worth}`).join('')}${bonus}`;
  const score = handScore(hand, settings);
  const isPlainSum = score === tally(hand.cards).numbers + sum(minuses) + (bonus ? FLIP7_BONUS : 0);
  return terms === String(score) ? terms : `${terms} ${isPlainSum ? '=' : '→'} ${String(score).replace('-', '−')}`;
}

/** The part of the rules that tells of a card, unless it is a plain number. */
function ruleOf(card: Card, { brutal }: Settings, { table: { rules } }: Words): readonly [string, string] | undefined {
  const { zero, unlucky7, lucky13, flip4, steal, swap, discard, oneMore, modifier } = rules;
  const named: Record<Card, readonly [string, string]> = {
    zero,
    unlucky7,
    lucky13,
    flip4,
    steal,
    swap,
    discard,
    'one-more': oneMore,
  };
  return isModifier(card) ? (brutal ? rules.brutalModifier : modifier) : named[card];
}

function victimsOf(event: Event): Seat[] {
  if (event.type === 'moved') return event.transfers.map(({ from }) => from).filter((seat) => seat !== event.seat);
  const isAttack = (event.type === 'aimed' && event.card !== 'steal') || event.type === 'bonusChosen';
  return isAttack && event.target !== event.seat ? [event.target] : [];
}

function stampsOf(event: Event, { table: { stamps } }: Words): Stamp[] {
  const on = (seat: Seat, text: string): Stamp => ({ seat, text, look: 'spite', spark: 'ϟ' });
  if (event.type === 'moved') return event.transfers.map(({ from }) => on(from, stamps[actionOf(event)]));
  if (event.type === 'drew') return event.card === UNLUCKY && event.lost ? [on(event.seat, stamps.unlucky7)] : [];
  if (event.type === 'bonusChosen')
    return [on(event.target, signed(event.target === event.seat ? FLIP7_BONUS : -FLIP7_BONUS))];
  if (event.type !== 'aimed' || event.card === 'steal') return [];
  return [on(event.target, stamps[event.card === 'flip4' || event.card === 'one-more' ? event.card : 'modifier'])];
}

/** A Flip Four or Just One More is discarded as it is aimed, but is shown with its target until it has been played out. */
const FORCING: Partial<Record<Pending['is'], { readonly card: Card; readonly of: number }>> = {
  four: { card: 'flip4', of: 4 },
  oneMore: { card: 'one-more', of: 1 },
};

export const deckView: DeckView<Words> = {
  game: 'vengeance',
  scoring,
  useWords,
  workedSum,
  band: BAND,
  faceOf,
  caption,
  variant,
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  victimsOf,
  stampsOf,
  warningOn: (hand, w) => (holds(hand, ZERO) ? w.table.zeroWarning : undefined),
  halfChosen: firstOfSwap,
  choosing: (asked, name, w) => (asked.for === 'bonus' ? w.table.choosingBonus(name) : undefined),
  explain: (card, settings, w) => ruleOf(card, settings, w)?.join(': '),
  tipFor(card, settings, w) {
    const rule = ruleOf(card, settings, w);
    const kind = isModifier(card) ? `${settings.brutal ? 'brutal ' : ''}modifier` : card;
    return rule && { id: `vengeance ${kind}`, text: rule.join(': ') };
  },
  unresolved(pending) {
    const top = pending.at(-1);
    const forcing = top && FORCING[top.is];
    return {
      forced: forcing && 'taken' in top ? { seat: top.seat, taken: top.taken, of: forcing.of } : undefined,
      cards: pending.flatMap((task) =>
        [FORCING[task.is]?.card ?? [], waitingIn(task)]
          .flat()
          .map((card) => ({ seat: task.seat, card, isNext: task.is === 'play' && task === top })),
      ),
    };
  },
  lingering: (event) => (event.type === 'moved' || event.type === 'unplayable' ? [event.card] : []),
  weightOf(event) {
    if (event.type === 'moved' || event.type === 'bonusChosen') return 4;
    if (event.type === 'drew') return event.outcome === 'kept' && (event.card === ZERO || event.lost) ? 3 : undefined;
    return event.type === 'unplayable' || event.type === 'madeToStay' ? 2 : undefined;
  },
  quipsFor: (event, w) => (victimsOf(event).length > 0 ? w.table.quips.harm : undefined),
  soundOf(event, seat) {
    if (seat !== null && victimsOf(event).includes(seat)) return VENGEANCE_SOUNDS.wronged;
    return event.type === 'moved'
      ? VENGEANCE_SOUNDS[actionOf(event)]
      : event.type === 'aimed'
        ? VENGEANCE_SOUNDS.given
        : undefined;
  },
};
