// Why the best choice is best, as facts that fit in one sentence.
import type { Seat } from '../../game.ts';
import { best, indexesWhere, item, sum } from '../../lists.ts';
import { targetOf } from '../ending.ts';
import { nextPile, odds } from '../odds.ts';
import { FLIP7_SIZE, isFlip7, numbersIn, standings } from '../score.ts';
import type { Aiming, State, Target } from '../state.ts';
import { isActive, isSameTarget } from '../state.ts';
import type { Advice } from './advise.ts';
import { chancesOf, isAlone } from './advise.ts';
import { weighTargets } from './aim.ts';
import type { Coach, Stance } from './coach.ts';
import { forecast } from './forecast.ts';
import { ladderOf } from './ladder.ts';
import { at } from './spread.ts';
import type { Survey } from './survey.ts';
import { survey } from './survey.ts';
import { isAlly } from './thumb.ts';

/** Distances are in the points that the seat's own hand, or the rival's, would have to add. */
type Why =
  /** Stay: it wins the game for certain. */
  | { readonly is: 'stayWins' }
  /** Hit: a rival shows a winning score, and it takes so many more points to pass it. */
  | { readonly is: 'short'; readonly rival: Seat; readonly by: number }
  /** The hand reaches the target in the lead, and a rival who is still in needs so many to pass it: too many, or too few. */
  | { readonly is: 'hardToCatch' | 'easyToCatch'; readonly rival: Seat; readonly needs: number }
  /** Hit: the hand is only so many points over the target, and one card aimed at it would take them away. */
  | { readonly is: 'thinCushion'; readonly over: number }
  /** Stay: the team reaches the target in the lead, no rival is still in, and only a team-mate can lose it. */
  | { readonly is: 'overTheLine' }
  /** Hit: so many more points reach the target. */
  | { readonly is: 'nearTheLine'; readonly needs: number }
  /** Hit: a rival who is ahead needs only so many to reach the target. */
  | { readonly is: 'rivalNearTheLine'; readonly rival: Seat; readonly needs: number }
  /** A lead to keep by staying, or a gap that is worth a gamble, against the best rival's total with their hand. */
  | { readonly is: 'ahead' | 'behind'; readonly rival: Seat; readonly by: number }
  /** Hit: no card can bust. */
  | { readonly is: 'safe' }
  /** Hit: one more number is a Flip 7. */
  | { readonly is: 'oneFromSeven' }
  /** The cards that have gone make this hand safer or riskier than it is against a whole deck. */
  | { readonly is: 'fewRepeats' | 'manyRepeats'; readonly usualRisk: number }
  /** Nothing but the risk, against the points that are held. */
  | { readonly is: 'worthTheRisk' | 'notWorthTheRisk' };

export type TurnReason = Why & { readonly risk: number; readonly points: number };

type Effect =
  | { readonly is: 'busts' | 'makesSeven' }
  /** It makes them draw, with about this chance of a bust. */
  | { readonly is: 'draws'; readonly risk: number }
  /** It ends their round on the points that they hold. */
  | { readonly is: 'stops' }
  /** It changes their hand's score. By 0, it only makes the hand safer or riskier to play on. */
  | { readonly is: 'changes'; readonly by: number };

/** What the best target does, and to whom: the points that they hold, and their total with those. */
type Aimed = Effect & {
  readonly seat: Seat;
  readonly isOwnSide: boolean;
  readonly points: number;
  readonly total: number;
  /** Of several rivals, they are the likeliest to win. */
  readonly isThreat: boolean;
};

/** Where a card changes two hands, the lesser effect comes with the greater. */
export type AimReason = Aimed & { readonly also?: Aimed };

export type Reason = TurnReason | AimReason;

/** One card can bring this many points, and an ordinary round this many. */
const [A_CARD, A_ROUND] = [13, 25];
/** A risk that differs from the usual by this much is worth a word. */
const UNUSUAL = 0.06;
/** A card that gains or loses less than this on average settles nothing by itself. */
const EVEN = 1;

function byTheCards({ variant }: Coach, state: State, seat: Seat, isHit: boolean): Why {
  const { deck } = variant;
  const hand = item(state.hands, seat);
  const { risk } = odds(variant, state, seat);
  if (isHit && risk === 0) return { is: 'safe' };
  if (isHit && numbersIn(deck, hand).length === FLIP7_SIZE - 1) return { is: 'oneFromSeven' };
  const whole = hand.cards.reduce(deck.withoutCard, deck.fullPile(state.hands.length));
  const usual = odds(variant, { ...state, drawPile: whole }, seat);
  const lean = isHit ? 1 : -1;
  // Counting is the reason only where a whole deck would not have made the same choice plain.
  if (lean * (usual.risk - risk) >= UNUSUAL && lean * usual.gain < 2 * EVEN)
    return { is: isHit ? 'fewRepeats' : 'manyRepeats', usualRisk: usual.risk };
  return { is: isHit ? 'worthTheRisk' : 'notWorthTheRisk' };
}

function whyTurn(coach: Coach, state: State, seat: Seat, { choice, value }: Advice[number]): Why {
  const { variant } = coach;
  const isHit = choice === 'hit';
  const now = standings(variant, state);
  const sideOf = (of: Seat): Seat[] => indexesWhere(now, (_, other) => isAlly(state, of, other));
  const scoreOf = (of: Seat): number => sum(sideOf(of).map((member) => item(now, member))) / sideOf(of).length;
  const toReach = (of: Seat, score: number): number => Math.ceil((score - scoreOf(of)) * sideOf(of).length - 1e-6);
  const toPass = (of: Seat, score: number): number => Math.floor((score - scoreOf(of)) * sideOf(of).length + 1e-6) + 1;
  const target = targetOf(state);
  const needs = toReach(seat, target);
  const cards = byTheCards(coach, state, seat, isHit);
  const rivals = indexesWhere(now, (_, other) => !isAlly(state, seat, other));
  if (isAlone(state)) {
    if (needs <= 0 && !isHit) return { is: 'stayWins' };
    return isHit && needs > 0 && needs <= A_CARD && cards.is !== 'safe' ? { is: 'nearTheLine', needs } : cards;
  }
  const chasers = rivals.filter((other) => isActive(item(state.hands, other)));
  if (!isHit && value === 1 && chasers.length === 0) return { is: 'stayWins' };

  const rival = best(rivals, scoreOf);
  const lead = scoreOf(seat) - scoreOf(rival);
  if (isHit && scoreOf(rival) >= target && lead <= 0) return { is: 'short', rival, by: toPass(seat, scoreOf(rival)) };
  if (cards.is === 'safe') return cards;
  if (needs <= 0 && lead > 0) {
    if (chasers.length === 0) return isHit ? cards : { is: 'overTheLine' };
    const chaser = best(chasers, scoreOf);
    const gap = toPass(chaser, scoreOf(seat));
    if (isHit && coach.reachesStayers && gap > A_CARD && -needs <= A_CARD)
      return { is: 'thinCushion', over: Math.abs(needs) };
    return { is: isHit ? 'easyToCatch' : 'hardToCatch', rival: chaser, needs: gap };
  }
  const { gain } = odds(variant, state, seat);
  const isByCards = (isHit ? gain : -gain) > EVEN;
  if (isHit && needs > 0 && needs <= A_CARD) return { is: 'nearTheLine', needs };
  const rivalNeeds = toReach(rival, target);
  const isCounted = isByCards && (cards.is === 'fewRepeats' || cards.is === 'manyRepeats');
  if (isHit && lead < 0 && rivalNeeds <= (isCounted ? A_CARD : A_ROUND))
    return { is: 'rivalNearTheLine', rival, needs: rivalNeeds };
  if (isByCards || Math.abs(lead) < A_CARD || lead > 0 === isHit) return cards;
  return { is: isHit ? 'behind' : 'ahead', rival, by: Math.round(Math.abs(lead)) };
}

function riskOfOwed({ coach, state, pile }: Survey, { hand, owed }: Stance): number {
  const next = (owed === 1 && nextPile(coach.variant.deck, state)) || pile;
  const ladder = ladderOf(coach, hand, next, state.settings, 0, owed);
  // With every other ending worth a point, only a bust scores nothing.
  const ones = ladder.points.map(() => 1);
  const draws = { ...ladder.draws, resets: ladder.draws.resets.map(({ count }) => ({ count, worth: 1 })) };
  return at(
    forecast({ ...ladder, draws, points: ones, sevens: ones }, { hand, owed, isFree: false }, false).spread.chances,
    0,
  );
}

function whyAim(coach: Coach, state: State, asked: Aiming, target: Target): AimReason {
  const { score, deck } = coach.variant;
  const table = survey(coach, state);
  const index = asked.targets.findIndex((offered) => isSameTarget(offered, target));
  const chances = chancesOf(coach, state);
  const rivals = indexesWhere(chances, (_, other) => !isAlly(state, asked.seat, other));
  const threat = rivals.length > 1 && !state.teams ? best(rivals, (rival) => item(chances, rival)) : null;
  const effects = item(weighTargets(table, asked), index).stances.map(([seat, after]) => {
    const { stance, points } = item(table.players, seat);
    const isOwnSide = isAlly(state, asked.seat, seat);
    const by = score(after.hand, state.settings) - points;
    const [effect, weight] = ((): [Effect, number] => {
      if (isFlip7(deck, after.hand) && !isFlip7(deck, stance.hand)) return [{ is: 'makesSeven' }, 2000];
      if (after.hand.status === 'bust' && stance.hand.status !== 'bust')
        return [{ is: 'busts' }, isOwnSide ? -1000 : 1000];
      if (after.owed > stance.owed) return [{ is: 'draws', risk: riskOfOwed(table, after) }, 0];
      if (after.hand.status === 'frozen') return [{ is: 'stops' }, 0];
      return [{ is: 'changes', by }, isOwnSide ? by : 0.5 - by];
    })();
    const total = item(state.totals, seat) + points;
    return { weight, reason: { ...effect, seat, isOwnSide, points, total, isThreat: seat === threat } };
  });
  const [main, also] = effects.sort((one, other) => other.weight - one.weight).map(({ reason }) => reason);
  if (!main) throw new Error('A target changes no hand');
  return also ? { ...main, also } : main;
}

/** The seat of its own side that a target would bust, if there is one. */
export function bustedBy(coach: Coach, state: State, choice: Advice[number]['choice']): Seat | null {
  if (state.phase.is !== 'aiming' || typeof choice === 'string') return null;
  const main = whyAim(coach, state, state.phase, choice);
  return [main, main.also].find((effect) => effect?.is === 'busts' && effect.isOwnSide)?.seat ?? null;
}

export function reasonFor(coach: Coach, state: State, seat: Seat, advice: Advice): Reason {
  const option = item(advice, 0);
  const { phase, hands, settings } = state;
  if (phase.is === 'aiming' && typeof option.choice !== 'string') return whyAim(coach, state, phase, option.choice);
  const { risk } = odds(coach.variant, state, seat);
  return { ...whyTurn(coach, state, seat, option), risk, points: coach.variant.score(item(hands, seat), settings) };
}
