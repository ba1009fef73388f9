// What each target of a card is worth.
import type { Seat } from '../../game.ts';
import { best, item, range, sum } from '../../lists.ts';
import { isFlip7 } from '../score.ts';
import type { Aiming, Hand, Target } from '../state.ts';
import { isActive, isSeat, seatAimedAt } from '../state.ts';
import type { Change, Sequel, Stance } from './coach.ts';
import { dangersAt, despite, underFire } from './harm.ts';
import { rivalOf } from './race.ts';
import { solve, worthOwing } from './solve.ts';
import { expected } from './spread.ts';
import type { Player, Survey } from './survey.ts';
import { exposedBesides, forPointsToo, playerOf, rivalsAt, stanceIn, stopped, worthAmong } from './survey.ts';

/** At a larger table, cards in the other hands are weighed once for each kind, and not once for each hand. */
const WEIGHED_SEATS = 6;
/** The second half of a choice is looked for in this many hands, and about this many answers in all are weighed in full. */
const SEQUEL_SEATS = 4;
const SEQUELS = 24;

type Stances = readonly (readonly [Seat, Stance])[];

export interface Weighed {
  readonly value: number;
  /** The points that it gains on the rivals, which part targets of equal value. */
  readonly margin: number;
  /** The hands that it changes. */
  readonly stances: Stances;
}

/** Gives what the table would be worth to a seat, with some hands changed. */
function scalesFor(table: Survey): (seat: Seat, stances: Stances) => Weighed {
  const { coach, sides, sideOf, race, banked } = table;
  const dangerBefore = dangersAt(table, table.players);
  const before = table.players.map((player, seat) => underFire(player, dangerBefore(seat, player.cards)));
  const rivalsBefore = rivalsAt(table, before);
  const known = new Map<string, Player>();

  function playerWith(seat: Seat, stance: Stance): Player {
    const key = `${seat} ${stance.owed} ${stance.isFree} ${stance.hand.status} ${stance.hand.cards} ${coach.variant.score(stance.hand, table.state.settings)}`;
    const player =
      known.get(key) ??
      playerOf(
        table,
        stance,
        exposedBesides(table.players, seat),
        table.isNearEnd ? forPointsToo(table.worthTo(seat)) : undefined,
      );
    known.set(key, player);
    return player;
  }

  return (seat, changed) => {
    const isOver = changed.some(([, { hand }]) => isFlip7(coach.variant.deck, hand));
    const all = isOver ? new Map([...table.players.map(({ stance }) => stance).entries(), ...changed]) : changed;
    const players = [...table.players];
    for (const [of, stance] of all) players[of] = playerWith(of, isOver ? stopped(stance) : stance);
    const dangerTo = dangersAt(table, players);
    const isStill = players.every(({ cards }) => cards === 0);
    const outlooks = players.map((player, of) => {
      if (isStill) return player;
      return player === table.players[of] ? item(before, of) : underFire(player, dangerTo(of, player.cards));
    });
    const rivals = rivalsBefore.map((rival, side) => {
      const seats = item(sides, side);
      if (side === sideOf[seat] || seats.every((of) => outlooks[of] === before[of])) return rival;
      const members = seats.map((of) => item(outlooks, of));
      return rivalOf(race, item(banked, side), members);
    });
    const { ladder, stance, points, cards } = item(players, seat);
    const worth = despite(worthAmong(table, seat, points, outlooks, rivals), dangerTo(seat, cards));
    const isLast = exposedBesides(players, seat) === 0;
    const mean = ({ spread }: Player): number => expected(spread, (score) => score);
    const gain = ([of]: Stances[number]): number =>
      (mean(item(players, of)) - mean(item(table.players, of))) * (sideOf[of] === sideOf[seat] ? 1 : -1);
    return {
      value: ladder ? worthOwing(ladder, solve(ladder, worth, isLast), stance.owed, stance.isFree) : worth(points),
      margin: sum(changed.map(gain)),
      stances: changed,
    };
  };
}

/** About what a hand that may play on from nothing comes to. */
const PROMISE = 13;

/** A quick guess at what some changes do for a seat, by which the few that are worth weighing are found. */
function guess({ coach, state, sideOf, threats }: Survey, seat: Seat, changes: readonly Change[]): number {
  const { score, mayStay } = coach.variant;
  function promise(hand: Hand): number {
    const points = score(hand, state.settings);
    return isActive(hand) && mayStay(hand) ? Math.max(points, PROMISE + points / 2) : points;
  }
  const own = item(sideOf, seat);
  const others = sum(threats) - item(threats, own);
  let total = 0;
  for (const change of changes) {
    const side = item(sideOf, change.seat);
    const weight = side === own ? 1 : -item(threats, side) / others;
    total += weight * (promise(change.hand) - promise(item(state.hands, change.seat)));
  }
  return total;
}

export function weighTargets(table: Survey, asked: Aiming): Weighed[] {
  const { coach, state, sideOf, threats, players } = table;
  const { seat, targets } = asked;
  const weigh = scalesFor(table);
  const rank = (of: Seat): number =>
    of === seat
      ? Number.MAX_VALUE
      : Number(item(players, of).isExposed) * item(threats, item(sideOf, of)) * (1 + item(players, of).points / 100);
  const ranked = range(players.length).sort((one, other) => rank(other) - rank(one));

  function weighWhole(target: Target): Weighed {
    const after = coach.variant.aim(state, asked, target, { now: 0 }).reduce(coach.variant.apply, state);
    const isOver = state.hands.some((hand) => isFlip7(coach.variant.deck, hand));
    return weigh(
      seat,
      after.hands.flatMap((hand, of) => {
        if (hand === state.hands[of] && of !== seatAimedAt(target)) return [];
        return [[of, isOver ? stopped({ hand }) : stanceIn(coach, after, of)] as const];
      }),
    );
  }

  function weighSequel({ chooser, answers }: Sequel, most: number): Weighed {
    const likeliest = answers
      .map((changes) => ({ changes, guessed: guess(table, chooser, changes) }))
      .sort((one, other) => other.guessed - one.guessed)
      .slice(0, most)
      .map(({ changes }) =>
        changes.map(
          ({ seat: of, hand }) =>
            [of, hand.status === 'bust' ? stopped({ hand }) : { ...item(players, of).stance, hand }] as const,
        ),
      );
    const weighed = likeliest.map((stances) => weigh(chooser, stances));
    const chosen = best(weighed, ({ value, margin }) => value + margin * 1e-12);
    return chooser === seat ? chosen : weigh(seat, chosen.stances);
  }

  const known = new Map<string, Weighed>();
  const weighed = new Map<Target, Weighed>();
  const place = (target: Target): number => ranked.indexOf(seatAimedAt(target));
  const among = ranked.slice(0, SEQUEL_SEATS);
  const most = Math.max(1, Math.round(SEQUELS / targets.length));
  for (const target of targets.toSorted((one, other) => place(one) - place(other))) {
    const isAlly = sideOf[seatAimedAt(target)] === sideOf[seat];
    const kind = place(target) < WEIGHED_SEATS ? '' : `${isAlly} ${isSeat(target) || target.card}`;
    const alike = known.get(kind);
    const sequel = alike ? null : coach.sequel?.(state, asked, target, among);
    const result = alike
      ? { ...alike, margin: alike.margin - 1 }
      : sequel
        ? weighSequel(sequel, most)
        : weighWhole(target);
    if (kind && !alike && (sequel || !isSeat(target))) known.set(kind, result);
    weighed.set(target, result);
  }
  return targets.flatMap((target) => weighed.get(target) ?? []);
}
