import type { Player } from '@flipnight/protocol/people/state';
import { racingTotals, targetOf } from '@flipnight/rules/cards/ending';
import { askedOf } from '@flipnight/rules/cards/moves';
import { odds } from '@flipnight/rules/cards/odds';
import { isFlip7, leaders, standings } from '@flipnight/rules/cards/score';
import type { Stakes } from '@flipnight/rules/cards/stakes';
import { bankedTotals, leadingTotals } from '@flipnight/rules/cards/stakes';
import type { Hand, Help, State } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { Mood } from '../../ui/Character.tsx';
import type { DeckView, Words } from './deck.ts';
import { newsOnShow } from './moment.ts';
import { stakeTag, winnerIn } from './stake-words.ts';

/** Everything on one seat's plate. */
export interface SeatView {
  readonly player: Player;
  readonly status: Hand['status'] | 'flip7';
  readonly mood: Mood | 'cross' | 'sly';
  readonly total: number;
  /** This round's, as the hand stands. */
  readonly points: number;
  readonly tag: string;
  readonly tone: 'plain' | 'stake' | 'bust' | 'frozen' | 'preview';
  /** How far its side has come, from 0 to 1: banked, and with this round's points. */
  readonly banked: number;
  readonly hoped: number;
  readonly isLeading: boolean;
  /** Between rounds. */
  readonly place?: number;
  readonly team?: number;
  readonly help?: Help;
  /** All at once: whether they have chosen. What they chose is not known here. */
  readonly hasChosen?: boolean;
}

export interface Viewing {
  readonly players: readonly Player[];
  readonly stakes: Stakes;
  readonly away: readonly Seat[];
  /** What a choice that is being weighed would do to each seat. */
  readonly previews: ReadonlyMap<Seat, string>;
  showsRisk(seat: Seat): boolean;
}

export const NERVOUS_FROM = 0.2;

function moodOf(deck: DeckView, state: State, seat: Seat, { stakes, previews }: Viewing): SeatView['mood'] {
  const hand = item(state.hands, seat);
  const { coming } = state;
  const event = newsOnShow(state);
  const victims = event ? deck.victimsOf(event) : [];
  if (isFlip7(deck.scoring.deck, hand)) return 'joy';
  if (hand.status === 'bust' || hand.status === 'frozen') return hand.status;
  if (victims.includes(seat)) return 'cross';
  if (victims.length > 0 && event && 'seat' in event && event.seat === seat) return 'sly';
  if (coming?.seat === seat) return coming.risk >= NERVOUS_FROM || stakes.chaser === seat ? 'nervous' : 'keen';
  if (event?.type === 'drew' && event.seat === seat && (event.outcome === 'saved' || event.risk >= NERVOUS_FROM))
    return 'joy';
  const asked = askedOf(state, seat);
  if (asked) return asked.is === 'aiming' ? 'sly' : 'keen';
  if (previews.has(seat) || (coming && stakes.chaser !== null && stakes.bySeat[seat])) return 'nervous';
  return hand.status === 'stayed' ? 'smug' : 'calm';
}

function tagOf(
  deck: DeckView,
  state: State,
  seat: Seat,
  status: SeatView['status'],
  viewing: Viewing,
  w: Words,
): Pick<SeatView, 'tag' | 'tone'> {
  const preview = viewing.previews.get(seat);
  if (preview) return { tag: preview, tone: 'preview' };
  const hand = item(state.hands, seat);
  const stake = viewing.stakes.bySeat[seat];
  const { forced } = deck.unresolved(state.pending);
  const hasRisk =
    status === 'active' && hand.cards.length > 0 && state.phase.is !== 'scored' && viewing.showsRisk(seat);
  const parts = [
    viewing.away.includes(seat) && w.away,
    forced?.seat === seat && forced.of > 1 && w.table.counted(forced.taken, forced.of),
    state.picks?.some((pick) => pick.seat === seat) && w.table.chosen,
    // On a narrow seat the end is cut. The line under the table repeats the stake, and nothing repeats the risk.
    hasRisk && w.table.risk(Math.round(odds(deck.scoring, state, seat).risk * 100)),
    stake && (state.run && stake.is === 'stayAndWin' ? w.table.stakes.run.stay : stakeTag(stake, w)),
    status !== 'bust' && status !== 'flip7' && deck.warningOn?.(hand, w),
    status !== 'active' && !stake && w.table.status[status],
  ];
  const tone = stake || status === 'flip7' ? 'stake' : status === 'bust' || status === 'frozen' ? status : 'plain';
  return { tag: parts.filter(Boolean).join(' · '), tone };
}

export function seatViews(deck: DeckView, state: State, viewing: Viewing, w: Words): SeatView[] {
  const { scoring } = deck;
  const isScored = state.phase.is === 'scored';
  const [banked, hoped] = [bankedTotals(scoring, state), racingTotals(state, standings(scoring, state))];
  const ahead = leaders(leadingTotals(scoring, state));
  // In a last round the race is to whoever is in front.
  const goal = targetOf(state) > 0 ? state.settings.target : Math.max(1, ...hoped, ...banked);
  const share = (points: number): number => Math.max(0, Math.min(1, points / goal));
  const winner = winnerIn(state);
  return state.hands.map((hand, seat) => {
    const side = state.teams?.[seat] ?? seat;
    const status = isFlip7(scoring.deck, hand) ? 'flip7' : hand.status;
    const isLeading = ahead.length < banked.length && ahead.includes(side);
    return {
      player: item(viewing.players, seat),
      status,
      mood: winner === seat || (isScored && isLeading) ? 'joy' : moodOf(deck, state, seat, viewing),
      total: item(state.totals, seat),
      points: isScored ? (state.rounds.at(-1)?.[seat] ?? 0) : scoring.score(hand, state.settings),
      ...tagOf(deck, state, seat, status, viewing, w),
      banked: share(item(banked, side)),
      hoped: share(item(hoped, side)),
      isLeading,
      place:
        isScored && banked.length > 1 ? 1 + banked.filter((total) => total > item(banked, side)).length : undefined,
      team: state.teams?.[seat],
      help: state.helps?.[seat],
      hasChosen: state.picks?.some((pick) => pick.seat === seat),
    };
  });
}
