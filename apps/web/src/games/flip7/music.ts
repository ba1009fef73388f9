import { odds } from '@flipnight/rules/flip7/odds';
import type { State } from '@flipnight/rules/flip7/state';
import { isAsking } from '@flipnight/rules/flip7/state';
import type { Tune } from '../../ui/music.ts';

export const tune: Tune = {
  beatsAMinute: 104,
  chords: [
    [0, 3, 7, 10],
    [0, 3, 7, 12],
    [-4, 0, 3, 7],
    [-5, -1, 2, 7],
  ],
  bass: '0.1.2.1.',
  melody: '..2.3...2..1.0....2.3...1.2.......3.2.1...0.1.2...3..2..1...0...',
  wave: 'triangle',
};

/** It tightens as somebody nears the target, and with what the player who is up has to lose. */
export function tension(state: State): number {
  const nearness = Math.max(...state.totals) / state.settings.target;
  const {
    phase,
    news: { event },
  } = state;
  const risk = isAsking(phase) ? odds(state, phase.seat).risk : event.type === 'drew' ? (event.risk ?? 0) : 0;
  return Math.min(1, nearness * 0.5 + risk * 1.4);
}
