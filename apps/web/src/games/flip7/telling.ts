import { isNumber } from '@flipnight/rules/flip7/deck';
import { racingTotals, targetOf, winnerOn } from '@flipnight/rules/flip7/ending';
import { FLIP7_SIZE, tally } from '@flipnight/rules/flip7/score';
import type { Drew, Event, Hand, State } from '@flipnight/rules/flip7/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Cue } from '../../ui/sound.ts';
import type { Telling } from '../game.ts';
import { cardName } from './CardFace.tsx';
import type { Words } from './words/words.ts';

export const isSixth = ({ seat, card }: Drew, hands: readonly Hand[]): boolean =>
  isNumber(card) && tally(item(hands, seat)).count === FLIP7_SIZE - 1;

/** Above this many players, stays come too thick to caption. */
const MOST_WITH_STAYS = 8;

/** How much an event matters, where there is not time to tell them all. At 0 the card itself says enough. */
export function weightOf(event: Event, { hands }: State): number {
  switch (event.type) {
    case 'scored':
    case 'roundBegan':
      return 5;
    case 'drew':
      if (event.outcome === 'kept') return isSixth(event, hands) ? 2 : Number(event.card === 'second');
      return { flip7: 5, bust: 3, saved: 3, aside: 1, toAim: 0 }[event.outcome];
    case 'chose':
      return event.forced ? 3 : Number(event.decision.choice === 'stay' && hands.length <= MOST_WITH_STAYS);
    case 'aimed':
    case 'picksShown':
    case 'spareDiscarded':
      return 2;
    case 'lastRoundCalled':
      return 4;
    default:
      return 0;
  }
}

function drawLine(event: Drew, { state, name, w }: Telling<State, Words>): string {
  const { say } = w.flip7;
  const who = name(event.seat);
  if (event.card === 'second') return (event.outcome === 'kept' ? say.second : say.spare)(who);
  if (event.outcome === 'kept' && isSixth(event, state.hands)) return say.six(who, event.card);
  const line = say[event.outcome](who, cardName(event.card, w));
  return event.lost ? `${line} ${say.lost(event.lost.map((card) => cardName(card, w)))}` : line;
}

/** The same lines caption the table and fill the log. */
export function caption(event: Event, telling: Telling<State, Words>): string | null {
  const { state, name, w } = telling;
  const say = w.flip7.say;
  switch (event.type) {
    case 'roundBegan':
      return say.roundBegan(state.round, name(event.dealer));
    case 'reshuffled':
      return say.reshuffled;
    case 'drew':
      return drawLine(event, telling);
    case 'chose':
      if (event.forced) return say.stayedFor[event.forced](name(event.seat), event.decision.points);
      return event.decision.choice === 'stay' ? say.stayed(name(event.seat), event.decision.points) : null;
    case 'aimed':
      if (event.forced)
        return say.aimedFor[event.forced](name(event.seat), cardName(event.card, w), name(event.target));
      return say.aimed[event.card](name(event.seat), event.target === event.seat ? null : name(event.target));
    case 'picksShown':
      return say.picksShown(event.hitters.length, event.stayers.length);
    case 'lastRoundCalled':
      return w.night.lastRoundCalled(event.round);
    case 'spareDiscarded':
      return say.spareDiscarded;
    case 'scored': {
      const isTied =
        Math.max(...racingTotals(state, state.totals)) >= targetOf(state) && winnerOn(state, state.totals) === null;
      return `${say.scored[event.why]}${isTied ? ` ${say.tied}` : ''}`;
    }
    default:
      return null;
  }
}

export function describe(event: Event, telling: Telling<State, Words>): string | null {
  const { state, name, seat, w } = telling;
  if (event.type === 'asked') {
    const { phase } = event;
    return phase.seat !== seat ? null : phase.is === 'turn' ? w.flip7.yourTurn : w.flip7.aim[phase.card];
  }
  if (event.type === 'askedAll') return seat !== null && event.phase.seats.includes(seat) ? w.flip7.yourTurn : null;
  const line = caption(event, telling);
  if (event.type !== 'scored') return line;
  return `${line} ${event.points.map((points, of) => w.flip7.say.points(name(of), points, state.totals[of] ?? 0)).join(' ')}`;
}

export function cue(event: Event, seat: Seat | null, { hands }: State): Cue | null {
  switch (event.type) {
    case 'asked':
      return event.phase.seat === seat ? 'turn' : null;
    case 'askedAll':
      return seat !== null && event.phase.seats.includes(seat) ? 'turn' : null;
    case 'aimed':
      return ({ freeze: 'freeze', flip3: 'three', second: 'saved' } as const)[event.card];
    case 'chose':
      return event.decision.choice === 'stay' ? 'bank' : null;
    case 'scored':
      return 'count';
    case 'drew':
      if (event.outcome === 'bust' || event.outcome === 'saved') return event.outcome;
      if (event.outcome === 'flip7') return 'seven';
      return isSixth(event, hands) ? 'six' : event.seat === seat ? 'myCard' : 'card';
    default:
      return null;
  }
}

export const suspense = (event: Event): { until: number; cue: Cue } | null =>
  event.type === 'drew' && event.turnsAt
    ? { until: event.turnsAt, cue: event.afterShuffle ? 'shuffle' : 'deal' }
    : null;
