import { useMemory } from '../device/memory.ts';
import { audioContext } from './audio.ts';
import type { Note } from './synth.ts';
import { playNote } from './synth.ts';

interface Tune {
  /** In semitones from the A above middle C. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly wave: Note['wave'];
  /** How far each note slides. */
  readonly bend?: number;
  readonly buzz?: readonly number[];
}

const TUNES = {
  turn: { notes: [3, 10], noteSeconds: 0.11, wave: 'sine', buzz: [60] },
  card: { notes: [7], noteSeconds: 0.06, wave: 'triangle' },
  myCard: { notes: [7, 12], noteSeconds: 0.05, wave: 'triangle', buzz: [15] },
  tile: { notes: [14], noteSeconds: 0.03, wave: 'triangle' },
  deal: { notes: [30], noteSeconds: 0.07, wave: 'noise', bend: 14 },
  shuffle: { notes: [26, 30, 27, 31, 28, 32, 29, 33], noteSeconds: 0.045, wave: 'noise' },
  bust: { notes: [-2, -5, -9, -14], noteSeconds: 0.16, wave: 'sawtooth', bend: -2, buzz: [120, 60, 200] },
  three: { notes: [-5, -5, 2], noteSeconds: 0.13, wave: 'square', buzz: [30, 60, 30, 60, 30] },
  six: { notes: [10, 11, 10, 11, 10, 11, 17], noteSeconds: 0.06, wave: 'triangle', buzz: [30] },
  seven: { notes: [3, 5, 7, 8, 10, 12, 15, 22, 27], noteSeconds: 0.085, wave: 'square', buzz: [60, 40, 60, 40, 200] },
  bank: { notes: [19, 24], noteSeconds: 0.07, wave: 'sine' },
  count: { notes: [3, 5, 7, 8, 10, 12, 14, 15, 17, 19], noteSeconds: 0.09, wave: 'triangle' },
  check: { notes: [3, 4, 5, 6, 7, 8, 9, 10, 11], noteSeconds: 0.19, wave: 'sine' },
  forfeit: { notes: [-7, -12], noteSeconds: 0.2, wave: 'triangle', bend: 7 },
  arrival: { notes: [7, 12, 19], noteSeconds: 0.08, wave: 'sine', bend: 1 },
  freeze: { notes: [27, 22, 31, 26], noteSeconds: 0.06, wave: 'sine' },
  saved: { notes: [-2, 5, 10], noteSeconds: 0.1, wave: 'sine', buzz: [40] },
  go: { notes: [15], noteSeconds: 0.25, wave: 'square', buzz: [50] },
  claim: { notes: [18], noteSeconds: 0.12, wave: 'noise', bend: -30, buzz: [90] },
  shout: { notes: [10, 17], noteSeconds: 0.06, wave: 'square' },
  cheer: { notes: [3, 7, 10, 15], noteSeconds: 0.09, wave: 'triangle', buzz: [40, 40, 40] },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], noteSeconds: 0.13, wave: 'triangle', buzz: [80, 60, 80, 60, 240] },
} as const satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

export function sound(cue: Cue): void {
  const audio = audioContext();
  if (!audio || useMemory.getState().muted) return;
  const { notes, noteSeconds, wave, bend, buzz }: Tune = TUNES[cue];
  if (buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([...buzz]);
  if (audio.state !== 'running') return;
  const volume = wave === 'noise' ? 0.6 : wave === 'sine' || wave === 'triangle' ? 0.2 : 0.07;
  for (const [index, pitch] of notes.entries())
    playNote(audio.destination, {
      pitch,
      wave,
      volume,
      at: audio.currentTime + index * noteSeconds,
      seconds: noteSeconds * 1.8,
      slide: bend && pitch + bend,
    });
}
