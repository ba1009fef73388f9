import { CLOSEST, closeness } from '@flipnight/rules/flip-hop/closeness';
import type { State } from '@flipnight/rules/flip-hop/state';
import { cardsToWin } from '@flipnight/rules/flip-hop/state';
import type { Tune } from '../../ui/music.ts';

export const tune: Tune = {
  beatsAMinute: 116,
  chords: [
    [3, 7, 10, 15],
    [8, 12, 15, 20],
    [3, 7, 10, 15],
    [10, 14, 17, 22],
  ],
  bass: '0.30.3.2',
  melody: '0.12.1.23.2.1...0.12.3.21.2.0...',
  wave: 'square',
};

/** It tightens as the closest racer gets closer, and with a card to go. A claim stops it dead. */
export function tension(state: State): number | null {
  const { phase, racers } = state;
  if (phase.is === 'verdict' || (phase.is === 'race' && phase.claims.length > 0)) return null;
  if (phase.is !== 'race') return 0;
  const closest = Math.max(...racers.map((_, seat) => closeness(state, seat)));
  return 0.3 + (0.5 * closest) / CLOSEST + 0.2 * Number(racers.some(({ cards }) => cards >= cardsToWin(state) - 1));
}
