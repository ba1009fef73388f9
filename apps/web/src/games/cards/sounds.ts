import type { Sound } from '../../ui/sound.ts';

export const CARD_SOUNDS = {
  myCard: { notes: [7, 12], noteSeconds: 0.05, wave: 'triangle', buzz: [15] },
  deal: { notes: [30], noteSeconds: 0.07, wave: 'noise', bend: 14 },
  shuffle: { notes: [26, 30, 27, 31, 28, 32, 29, 33], noteSeconds: 0.045, wave: 'noise' },
  six: { notes: [10, 11, 10, 11, 10, 11, 17], noteSeconds: 0.06, wave: 'triangle', buzz: [30] },
  seven: { notes: [3, 5, 7, 8, 10, 12, 15, 22, 27], noteSeconds: 0.085, wave: 'square', buzz: [60, 40, 60, 40, 200] },
  heartbeat: { notes: [-22, -25, -60, -22, -25], noteSeconds: 0.17, wave: 'sine', bend: -8 },
  won: { notes: [3, 3, 3, 10, 7, 10, 15, 15, 15], noteSeconds: 0.14, wave: 'square', buzz: [60, 40, 60, 40, 300] },
  count: { notes: [3, 5, 7, 8, 10, 12, 14, 15, 17, 19], noteSeconds: 0.09, wave: 'triangle' },
} as const satisfies Record<string, Sound>;
