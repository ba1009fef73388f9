import type { Card } from '@flipnight/rules/cards/deck';
import { FLIP7_BONUS, isFlip7 } from '@flipnight/rules/cards/score';
import type { Hand } from '@flipnight/rules/cards/state';
import { effects } from '@flipnight/rules/flip7/apply';
import { DECK, isAction, isNumber, worthOf } from '@flipnight/rules/flip7/deck';
import { handScore, scoring, tally } from '@flipnight/rules/flip7/score';
import { variant } from '@flipnight/rules/flip7/variant';
import type { DeckView, Face } from '../cards/deck.ts';
import { cardName } from '../cards/deck.ts';
import { numberFace } from '../cards/numbers.ts';
import { ACTION_SOUNDS } from './sounds.ts';
import { useWords, type Words } from './words/words.ts';

const ACTIONS: Record<Card, Face> = {
  freeze: {
    tint: '#0b4f80',
    band: '#7cd0f5',
    paper: '#dff6ff',
    mark: '✻',
    picture: (
      <path d="M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9 3.5l3 2.5 3-2.5M9 20.5l3-2.5 3 2.5M3 11l3.8-2L6 5.2M21 13l-3.8 2 .8 3.8M3 13l3.8 2-.8 3.8M21 11l-3.8-2 .8-3.8" />
    ),
  },
  flip3: {
    tint: '#4b4500',
    band: '#e3d92e',
    paper: '#fbf9b0',
    mark: '≡',
    picture: (
      <>
        {[-28, 0, 28].map((turn) => (
          <rect key={turn} x="7" y="2" width="10" height="15" rx="2" fill="#fff" transform={`rotate(${turn} 12 25)`} />
        ))}
      </>
    ),
  },
  second: {
    tint: '#a3122f',
    band: '#ff9cb0',
    paper: '#ffe6ea',
    mark: '♥',
    picture: (
      <>
        <path d="M12 22C-4 11 6 0 12 8 18 0 28 11 12 22z" fill="#ff6b8b" />
        <path d="M12 11v6M9 14h6" stroke="#fff" />
      </>
    ),
  },
};

const bonusFace = (card: Card): Face => ({
  tint: '#6b3a00',
  band: '#ffb43a',
  paper: '#ffe3a8',
  mark: card.replace('x', '×'),
});

/** As in "(3 + 12) × 2 + 4 = 34". */
function workedSum(hand: Hand): string {
  const { count } = tally(hand);
  const doubles = hand.cards
    .filter((card) => card === 'x2')
    .map(() => ' × 2')
    .join('');
  const pluses = hand.cards.filter((card) => card.startsWith('+')).map(worthOf);
  const numbers = hand.cards.filter(isNumber).join(' + ') || '0';
  const doubled = (doubles && count > 1 ? `(${numbers})` : numbers) + doubles;
  const terms = [doubled, ...pluses, ...(isFlip7(DECK, hand) ? [FLIP7_BONUS] : [])].join(' + ');
  const score = String(handScore(hand));
  return terms === score ? score : `${terms} = ${score}`;
}

const SPARKS: Record<Card, string> = { freeze: '✻', flip3: '3' };
const isAttack = (card: Card): card is 'freeze' | 'flip3' => card in SPARKS;

const actionOf = (card: Card): 'freeze' | 'flip3' | 'second' => (isAttack(card) ? card : 'second');

export const deckView: DeckView<Words> = {
  game: 'flip7',
  scoring,
  variant,
  startWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  useWords,
  workedSum,
  band: 'M0 2.2A2.2 2.2 0 0 1 2.2 0h11.6A2.2 2.2 0 0 1 16 2.2v1.6q-2 2-4 0-2 2-4 0-2 2-4 0-2 2-4 0z',
  faceOf: (card) => ACTIONS[card] ?? (isNumber(card) ? numberFace(worthOf(card)) : bonusFace(card)),
  explain: (card, _, { table: { rules } }) =>
    isNumber(card) ? undefined : rules[isAction(card) ? actionOf(card) : 'modifiers'].join(': '),
  tipFor(card, _, { table: { tips } }) {
    const kind = isAction(card) ? actionOf(card) : card === 'x2' ? 'double' : 'plus';
    return isNumber(card) ? undefined : { id: kind, text: tips[kind] };
  },
  unresolved(pending) {
    const three = pending.find((task) => task.is === 'three');
    return {
      forced: three && { seat: three.seat, taken: three.taken, of: 3 },
      cards: pending.flatMap((task) =>
        effects
          .cardsOf(task)
          .map((card) => ({ seat: task.seat, card, isNext: task.is === 'aim' && task === pending.at(-1) })),
      ),
    };
  },
  lingering: (event) => (event.type === 'drew' && event.outcome === 'saved' ? [event.card, 'second'] : []),
  victimsOf: (event) =>
    event.type === 'aimed' && isAttack(event.card) && event.target !== event.seat ? [event.target] : [],
  stampsOf(event, { table: { stamps } }) {
    if (event.type === 'aimed' && isAttack(event.card))
      return [
        {
          seat: event.target,
          look: event.card === 'flip3' ? 'dare' : 'ice',
          spark: SPARKS[event.card] ?? '',
          text: stamps[event.card],
        },
      ];
    return event.type === 'drew' && event.outcome === 'saved'
      ? [{ seat: event.seat, look: 'saved', spark: '♥', text: stamps.saved }]
      : [];
  },
  caption(event, { name, w }) {
    const { say } = w.table;
    if (event.type === 'spareDiscarded') return say.spareDiscarded;
    if (event.type === 'aimed' && !event.forced)
      return say.aimed[isAttack(event.card) ? event.card : 'second'](
        name(event.seat),
        event.target === event.seat ? null : name(event.target),
      );
    if (event.type !== 'drew') return undefined;
    if (event.card === 'second') return (event.outcome === 'kept' ? say.second : say.spare)(name(event.seat));
    return event.outcome === 'saved' || event.outcome === 'aside'
      ? say[event.outcome](name(event.seat), cardName(event.card, w))
      : undefined;
  },
  weightOf: (event) =>
    event.type === 'spareDiscarded'
      ? 2
      : event.type === 'drew' && event.card === 'second' && event.outcome === 'kept'
        ? 1
        : undefined,
  quipsFor(event, { table: { quips } }) {
    if (event.type === 'aimed' && isAttack(event.card) && !event.forced && event.target !== event.seat)
      return quips[event.card];
    return event.type === 'drew' && event.outcome === 'saved' ? quips.saved : undefined;
  },
  soundOf(event) {
    if (event.type === 'aimed') return ACTION_SOUNDS[isAttack(event.card) ? event.card : 'second'];
    return event.type === 'drew' && event.outcome === 'saved' ? ACTION_SOUNDS.second : undefined;
  },
};
