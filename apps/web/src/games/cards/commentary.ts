// The big screen's line says only what its picture does not: a streak, a grudge, a comeback, a reckless hit.
import { odds } from '@flipnight/rules/cards/odds';
import { leaders, standings } from '@flipnight/rules/cards/score';
import { stakesOf } from '@flipnight/rules/cards/stakes';
import type { Drew, Event, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item, range, sum } from '@flipnight/rules/lists';
import type { Narration, Past, Remark } from '../game.ts';
import type { DeckView, Words } from './deck.ts';
import { isSixth } from './moment.ts';
import { caption, weightOf } from './narration.ts';
import { stakeLine, winnerIn } from './stake-words.ts';

type CardNarration = Narration<State, Words>;

/** A card that is this likely to bust is worth a word, before it turns and after. */
const RECKLESS = 0.3;
const [TIMID_HAND, FINE_HAND] = [10, 35];
const [COLD_STREAK, HOT_STREAK] = [2, 4];
const COMEBACK = 25;

/** How many of the latest rounds in a row pass a test. */
const streakOf = ({ rounds }: State, seat: Seat, test: (points: number) => boolean): number =>
  rounds.length - 1 - rounds.findLastIndex((points) => !test(item(points, seat)));

function onDraw(deck: DeckView, event: Drew, { state, name, w }: CardNarration): Remark | null {
  const { quips, say, remarks } = w.table;
  const { seat, outcome, risk, stake = 0 } = event;
  const theOdds = state.settings.odds && risk > 0 ? say.odds(Math.round(risk * 100)) : '';
  if (outcome === 'bust') {
    const blanks = streakOf(state, seat, (points) => points <= 0);
    const fact = blanks >= COLD_STREAK ? remarks.cold(name(seat), blanks + 1) : remarks.cost(name(seat), stake);
    return { fact: `${fact} ${theOdds}`.trim(), weight: 3, quips: quips.bust };
  }
  if (outcome === 'flip7') return { fact: remarks.seven(name(seat)), weight: 5, quips: quips.flip7 };
  if (outcome !== 'kept') return null;
  if (isSixth(deck, event, state.hands)) return { fact: '', weight: 2, quips: quips.six };
  return risk >= RECKLESS ? { fact: theOdds, weight: 2, quips: quips.closeCall } : null;
}

function onChoice(
  deck: DeckView,
  { seat, decision }: Extract<Event, { type: 'chose' }>,
  { state, name, w }: CardNarration,
  before: State,
): Remark | null {
  const { quips, remarks } = w.table;
  const { choice, points } = decision;
  const stake = stakesOf(deck.scoring, before).bySeat[seat];
  if (choice === 'hit') {
    if (stake?.is === 'stayAndWin') return { fact: remarks.spurns(name(seat)), weight: 5 };
    const isReckless = stake?.is !== 'needs' && points > 0 && odds(deck.scoring, before, seat).risk >= RECKLESS;
    return isReckless ? { fact: remarks.reckless(name(seat), points), weight: 2 } : null;
  }
  if (stake || state.settings.allAtOnce || (points >= TIMID_HAND && points < FINE_HAND)) return null;
  return { fact: '', weight: 1, quips: points < TIMID_HAND ? quips.timid : quips.banked };
}

/** Its picture is gone in a moment, so this is told in full, for whoever looks up too late. */
function onHarm(
  deck: DeckView,
  event: Event,
  [culprit, victim]: readonly [Seat, Seat],
  narration: CardNarration,
  { before, earlier }: Past<State, Event>,
): Remark {
  const { state, name, w } = narration;
  const { remarks } = w.table;
  const deed = caption(deck, event, narration) ?? '';
  const harmed = (past: Event, by: Seat, to: Seat): boolean =>
    'seat' in past && past.seat === by && !('forced' in past) && deck.victimsOf(past).includes(to);
  const last = earlier.findLast((past) => harmed(past, culprit, victim) || harmed(past, victim, culprit));
  if (last)
    return { fact: `${deed} ${remarks[harmed(last, victim, culprit) ? 'revenge' : 'again'](name(victim))}`, weight: 4 };
  const cost = item(standings(deck.scoring, before), victim) - item(standings(deck.scoring, state), victim);
  return cost > 0
    ? { fact: `${deed} ${remarks.cost(name(victim), cost)}`, weight: 3 }
    : { fact: deed, weight: 3, quips: deck.quipsFor(event, w) };
}

function onScores({ state, name, w }: CardNarration, before: State): Remark | null {
  const { remarks, quips, say } = w.table;
  const [leader, sharer] = leaders(state.totals);
  if (leader === undefined || state.hands.length < 2) return null;
  if (!state.teams && sharer === undefined && state.round > 1 && !leaders(before.totals).includes(leader)) {
    const gaps = range(state.rounds.length).map((played) => {
      const totals = state.totals.map(
        (total, seat) => total - sum(state.rounds.slice(played).map((points) => item(points, seat))),
      );
      return Math.max(...totals) - item(totals, leader);
    });
    const gap = Math.max(...gaps);
    const fact =
      gap >= COMEBACK ? remarks.comeback(name(leader), gap) : say.overtakes(name(leader), item(state.totals, leader));
    return { fact, weight: 4, quips: quips.lead };
  }
  const run = streakOf(state, leader, (points) => points > 0);
  return run >= HOT_STREAK ? { fact: remarks.hot(name(leader), run), weight: 3 } : null;
}

export function comment(
  deck: DeckView,
  event: Event,
  narration: CardNarration,
  past: Past<State, Event>,
): Remark | null {
  const { state, w } = narration;
  const plain = (isOnScreen = false): Remark | null => {
    const fact = caption(deck, event, narration);
    return fact ? { fact, weight: weightOf(deck, event, state), isOnScreen } : null;
  };
  if ('forced' in event) return plain();
  const [victim] = deck.victimsOf(event);
  if (victim !== undefined && 'seat' in event) return onHarm(deck, event, [event.seat, victim], narration, past);
  const quips = deck.quipsFor(event, w);
  if (quips) return { fact: caption(deck, event, narration) ?? '', weight: 3, quips };
  switch (event.type) {
    case 'asked': {
      const fact = event.phase.is === 'turn' && stakeLine(stakesOf(deck.scoring, state), event.phase.seat, narration);
      return fact ? { fact, weight: 3, isOnScreen: true } : null;
    }
    case 'drew':
      return onDraw(deck, event, narration) ?? (weightOf(deck, event, state) > 1 ? plain() : null);
    case 'chose':
      return onChoice(deck, event, narration, past.before);
    case 'scored':
      if (winnerIn(state) !== null) return plain(true);
      return weightOf(deck, event, state) > 0 ? plain() : onScores(narration, past.before);
    case 'aimed':
    case 'moved':
      return null;
    default:
      return weightOf(deck, event, state) > 1 ? plain() : null;
  }
}

/** Of the rounds gone by, which the table no longer shows. */
export function recap({ state, name, w }: CardNarration): string {
  const { remarks } = w.table;
  const points = state.rounds.at(-1) ?? [];
  const most = Math.max(0, ...points);
  if (most > 0) return remarks.bestHand(state.rounds.length, name(points.indexOf(most)), most);
  return state.rounds.length > 0 ? remarks.blank : remarks.welcome;
}
