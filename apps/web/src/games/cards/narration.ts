import { racingTotals, targetOf, winnerOn } from '@flipnight/rules/cards/ending';
import { isFlip7 } from '@flipnight/rules/cards/score';
import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { Drew, Event, Scored, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Sound } from '../../ui/sound.ts';
import { SOUNDS } from '../../ui/sound.ts';
import type { Narration } from '../game.ts';
import type { DeckView, Words } from './deck.ts';
import { cardName } from './deck.ts';
import { isSixth, receiversOf } from './moment.ts';
import { CARD_SOUNDS } from './sounds.ts';
import { winningLine } from './stake-words.ts';

/** Whether an event was done to a seat, rather than chosen by it. */
export function touches(deck: DeckView, event: Event, seat: Seat): boolean {
  if (event.type === 'picksShown') return event.late?.includes(seat) ?? false;
  const isOwn = 'seat' in event && event.seat === seat;
  return (
    deck.victimsOf(event).includes(seat) ||
    (isOwn && (event.type === 'drew' || event.type === 'madeToStay' || 'forced' in event))
  );
}

const isTied = (state: State): boolean =>
  Math.max(...racingTotals(state, state.totals)) >= targetOf(state) && winnerOn(state, state.totals) === null;

/** How much an event matters, where there is not time to tell them all. At 0 the picture says it all. */
export function weightOf(deck: DeckView, event: Event, state: State): number {
  const own = deck.weightOf(event);
  if (own !== undefined) return own;
  switch (event.type) {
    case 'scored':
      return event.why === 'noNumbers' || isTied(state) ? 5 : 0;
    case 'drew':
      return { flip7: 5, bust: 3, saved: 3, aside: 1, toAim: 0, kept: 0 }[event.outcome];
    case 'chose':
      return event.forced ? 3 : 0;
    case 'picksShown':
      return event.late ? 3 : 2;
    case 'aimed':
    case 'reshuffled':
      return 2;
    case 'lastRoundCalled':
      return 4;
    default:
      return 0;
  }
}

function scoredLine({ scoring }: DeckView, { why }: Scored, narration: Narration<State, Words>): string {
  const { state, name, w } = narration;
  const { say } = w.table;
  const winner = winnerOn(state, state.totals);
  if (winner !== null) return winningLine(scoring, winner, narration);
  const seventh = state.hands.findIndex((hand) => isFlip7(scoring.deck, hand));
  const ending = why === 'flip7' ? say.scored.flip7(name(Math.max(0, seventh))) : say.scored[why];
  return isTied(state) ? `${ending} ${say.tied}` : ending;
}

function drawLine(deck: DeckView, event: Drew, { state, name, w }: Narration<State, Words>): string {
  const { say } = w.table;
  const { outcome, card, lost } = event;
  const isSix = outcome === 'kept' && isSixth(deck, event, state.hands);
  const line = say[isSix ? 'six' : outcome === 'saved' || outcome === 'aside' ? 'toAim' : outcome](
    name(event.seat),
    cardName(card, w),
  );
  return lost ? `${line} ${say.lost(lost.map((each) => cardName(each, w)))}` : line;
}

/** The same lines caption the table and fill the log. */
export function caption(deck: DeckView, event: Event, narration: Narration<State, Words>): string | null {
  const own = deck.caption(event, narration);
  if (own !== undefined) return own;
  const { state, name, w } = narration;
  const say = w.table.say;
  switch (event.type) {
    case 'roundBegan':
      return state.run ? w.table.print.round(state.round) : say.roundBegan(state.round, name(event.dealer));
    case 'reshuffled':
      return say.reshuffled;
    case 'drew':
      return drawLine(deck, event, narration);
    case 'chose':
      if (event.decision.choice === 'hit') return event.forced ? say.hitFor[event.forced](name(event.seat)) : null;
      return (event.forced ? say.stayedFor[event.forced] : say.stayed)(name(event.seat), event.decision.points);
    case 'aimed':
      return event.forced
        ? say.aimedFor[event.forced](name(event.seat), cardName(event.card, w), name(event.target))
        : null;
    case 'picksShown':
      return [
        say.picksShown(event.hitters.length, event.stayers.length),
        event.late && say.chosenFor(event.late.map(name)),
      ]
        .filter(Boolean)
        .join(' ');
    case 'lastRoundCalled':
      return w.night.lastRoundCalled(event.round);
    case 'scored':
      return scoredLine(deck, event, narration);
    default:
      return null;
  }
}

export function describe(deck: DeckView, event: Event, narration: Narration<State, Words>): string | null {
  const { state, name, seat, w } = narration;
  if (event.type === 'asked') {
    const { phase } = event;
    return phase.seat !== seat
      ? null
      : phase.is === 'turn'
        ? w.table.yourTurn
        : (w.table.aim[phase.for ?? phase.card] ?? null);
  }
  if (event.type === 'askedAll') return seat !== null && event.phase.seats.includes(seat) ? w.table.yourTurn : null;
  const line = caption(deck, event, narration);
  if (event.type !== 'scored') return line;
  return `${line} ${event.points.map((points, of) => w.table.say.points(name(of), points, state.totals[of] ?? 0)).join(' ')}`;
}

export function cue(deck: DeckView, event: Event, seat: Seat | null, state: State): Sound | null {
  const { hands } = state;
  const received = receiversOf(event).map((of) => item(hands, of));
  if (received.some(({ status }) => status === 'bust')) return SOUNDS.loss;
  if (received.some((hand) => isFlip7(deck.scoring.deck, hand))) return CARD_SOUNDS.seven;
  const own = deck.soundOf(event, seat);
  if (own) return own;
  switch (event.type) {
    case 'asked':
      if (event.phase.seat === seat) return SOUNDS.turn;
      return stakesOf(deck.scoring, state).chaser === null ? null : CARD_SOUNDS.heartbeat;
    case 'askedAll':
      return seat !== null && event.phase.seats.includes(seat) ? SOUNDS.turn : null;
    case 'chose':
      return event.decision.choice === 'stay' ? SOUNDS.gain : null;
    case 'scored':
      return winnerOn(state, state.totals) === null ? CARD_SOUNDS.count : CARD_SOUNDS.won;
    case 'drew':
      return isSixth(deck, event, hands) ? CARD_SOUNDS.six : event.seat === seat ? CARD_SOUNDS.myCard : SOUNDS.tick;
    default:
      return null;
  }
}

export const suspense = (event: Event): { cue: Sound } | null =>
  event.type === 'drew' ? { cue: event.afterShuffle ? CARD_SOUNDS.shuffle : CARD_SOUNDS.deal } : null;
