import { racingTotals, targetOf, winnerOn } from '@flipnight/rules/cards/ending';
import { askedOf } from '@flipnight/rules/cards/moves';
import type { Scoring } from '@flipnight/rules/cards/score';
import { isFlip7, leaders, standings } from '@flipnight/rules/cards/score';
import type { Stake, Stakes } from '@flipnight/rules/cards/stakes';
import { leadingTotals } from '@flipnight/rules/cards/stakes';
import type { State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Narration } from '../game.ts';
import type { Words } from './deck.ts';
import { isPlayedOut, seatUp } from './seats.ts';

type CardNarration = Narration<State, Words>;

const sideName = (side: number, { state, name, w }: CardNarration): string =>
  state.teams ? item(w.night.teams, side) : name(side);

/** Who has won, from the moment that the last round is scored. */
export const winnerIn = (state: State): Seat | null =>
  state.phase.is === 'scored' ? winnerOn(state, state.totals) : null;

/** The same a beat sooner: from the card or the stay that leaves nobody in the round. */
export function decidedIn(scoring: Scoring, state: State): Seat | null {
  return isPlayedOut(state) ? winnerOn(state, standings(scoring, state)) : winnerIn(state);
}

/** The few words that stand on a seat. */
export function stakeTag(stake: Stake, w: Words): string {
  const { tags } = w.table.stakes;
  switch (stake.is) {
    case 'needs':
      return tags.needs(stake.points);
    case 'stayToBeat':
    case 'toBeat':
      return tags[stake.is](w.figure(stake.total));
    case 'stayAndWin':
    case 'stayAndLead':
    case 'oneFromSeven':
      return tags[stake.is];
  }
}

export function stakeLine({ bySeat, chaser }: Stakes, seat: Seat, narration: CardNarration): string | null {
  const { state, name, w } = narration;
  const say = w.table.stakes;
  const stake = bySeat[seat];
  switch (stake?.is) {
    case undefined:
      return null;
    case 'needs': {
      const { points, rival } = stake;
      if (!rival) return say.needsTarget(name(seat), points, state.settings.target);
      return say[chaser === seat ? 'lastChance' : 'needs'](
        name(seat),
        points,
        sideName(rival.side, narration),
        w.figure(rival.total),
      );
    }
    case 'oneFromSeven':
      return say.oneFromSeven(name(seat));
    case 'toBeat':
      return say.toBeat(sideName(state.teams?.[seat] ?? seat, narration), w.figure(stake.total));
    case 'stayAndWin':
    case 'stayToBeat':
    case 'stayAndLead':
      return say[stake.is](name(seat), w.figure(stake.total));
  }
}

/** What won the game: a Flip 7, the last hand, or a rival's bust. */
export function winningLine(scoring: Scoring, winner: Seat, narration: CardNarration): string {
  const { state, name, w } = narration;
  const { hands, lastTurn, teams } = state;
  const { won } = w.table.stakes;
  const sideOf = (seat: Seat): number => teams?.[seat] ?? seat;
  const who = sideName(sideOf(winner), narration);
  const total = w.figure(item(racingTotals(state, standings(scoring, state)), sideOf(winner)));
  if (state.run) return w.table.stakes.run.done(total, state.round);
  const seventh = hands.findIndex((hand) => isFlip7(scoring.deck, hand));
  if (seventh >= 0) return won[sideOf(seventh) === sideOf(winner) ? 'seven' : 'held'](who, total);
  if (lastTurn === null) return won.held(who, total);
  const points = scoring.score(item(hands, lastTurn), state.settings);
  if (sideOf(lastTurn) === sideOf(winner)) return points > 0 ? won.hand(who, total, points) : won.held(who, total);
  return item(hands, lastTurn).status === 'bust' ? won.bust(who, total, name(lastTurn)) : won.held(who, total);
}

function raceLine(scoring: Scoring, narration: CardNarration): string {
  const { state, w } = narration;
  const say = w.table.stakes;
  const totals = leadingTotals(scoring, state);
  const [side = 0, sharer] = leaders(totals);
  const left = targetOf(state) - item(totals, side);
  if (left <= 0)
    return sharer === undefined ? say.leadsLast(sideName(side, narration), w.figure(item(totals, side))) : say.highest;
  if (item(totals, side) === 0) return say.firstTo(state.settings.target);
  if (sharer !== undefined || totals.length === 1) return say.toGo(w.figure(left), state.settings.target);
  return say.leads(sideName(side, narration), w.figure(left), state.settings.target);
}

/** Nobody wins a run, and what is in hand counts toward its end. */
function runLine(scoring: Scoring, { state, w }: CardNarration): string {
  const say = w.table.stakes.run;
  const { target } = state.settings;
  const total = item(standings(scoring, state), 0);
  return total >= target ? say.canStay(w.figure(total)) : say.toGo(state.round, target - total, target);
}

/** The one line: for whoever is up, or else the total to beat, my own stake, or how the race stands. */
export function stakesLine(scoring: Scoring, stakes: Stakes, narration: CardNarration): string {
  const { state, seat } = narration;
  const winner = decidedIn(scoring, state);
  if (winner !== null) return winningLine(scoring, winner, narration);
  if (state.run) return runLine(scoring, narration);
  const subjects = [
    stakes.chaser,
    seat !== null && askedOf(state, seat) ? seat : null,
    seatUp(state),
    stakes.bySeat.findIndex((stake) => stake?.is === 'toBeat' || stake?.is === 'stayToBeat'),
    seat,
  ];
  const subject = subjects.find((of) => of !== null && stakes.bySeat[of]) ?? null;
  return (subject !== null && stakeLine(stakes, subject, narration)) || raceLine(scoring, narration);
}
