import { isFlip7, standings } from '@flipnight/rules/cards/score';
import type { Aiming, State, Target } from '@flipnight/rules/cards/state';
import type { Seat } from '@flipnight/rules/game';
import { item } from '@flipnight/rules/lists';
import type { DeckView, Words } from './deck.ts';

/** What a choice would do to each seat that it touches, by making it on a copy. Null if it decides nothing yet. */
export function previewOf(
  { variant }: DeckView,
  state: State,
  asked: Aiming,
  target: Target,
  w: Words,
): ReadonlyMap<Seat, string> | null {
  const after = variant.aim(state, asked, target, { now: 0 }).reduce(variant.apply, state);
  if (after.hands === state.hands) return null;
  const [was, now] = [standings(variant, state), standings(variant, after)];
  const { status, stopsOn, keeps } = w.table;
  return new Map(
    after.hands.flatMap((hand, seat): [Seat, string][] => {
      const before = item(state.hands, seat);
      if (hand === before) return [];
      const [from, to] = [w.figure(item(was, seat)), w.figure(item(now, seat))];
      if (hand.status === 'frozen') return [[seat, stopsOn(to)]];
      const isSeven = isFlip7(variant.deck, hand) && !isFlip7(variant.deck, before);
      const fate = hand.status === 'bust' && before.status !== 'bust' ? status.bust : isSeven ? status.flip7 : '';
      return [[seat, `${fate} ${from === to ? keeps(to) : `${from} → ${to}`}`.trim()]];
    }),
  );
}
