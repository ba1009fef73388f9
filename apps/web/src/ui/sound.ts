import { useMemory } from '../device/memory.ts';

import { audioContext } from './audio.ts';

interface Tune {
  /** In semitones from the A above middle C. */
  readonly notes: readonly number[];
  readonly noteSeconds: number;
  readonly wave: OscillatorType;
  readonly buzz?: readonly number[];
}

const TUNES = {
  turn: { notes: [3, 10], noteSeconds: 0.11, wave: 'sine', buzz: [60] },
  card: { notes: [7], noteSeconds: 0.06, wave: 'triangle' },
  myCard: { notes: [7, 12], noteSeconds: 0.05, wave: 'triangle', buzz: [15] },
  tile: { notes: [14], noteSeconds: 0.03, wave: 'triangle' },
  bust: { notes: [-2, -5, -9, -14], noteSeconds: 0.14, wave: 'sawtooth', buzz: [120, 60, 200] },
  freeze: { notes: [27, 22, 31, 26], noteSeconds: 0.06, wave: 'sine' },
  saved: { notes: [-2, 5, 10], noteSeconds: 0.1, wave: 'sine', buzz: [40] },
  go: { notes: [15], noteSeconds: 0.25, wave: 'square', buzz: [50] },
  claim: { notes: [-17, -24], noteSeconds: 0.06, wave: 'square', buzz: [90] },
  shout: { notes: [10, 17], noteSeconds: 0.06, wave: 'square' },
  cheer: { notes: [3, 7, 10, 15], noteSeconds: 0.09, wave: 'triangle', buzz: [40, 40, 40] },
  win: { notes: [3, 7, 10, 15, 10, 15, 19], noteSeconds: 0.13, wave: 'triangle', buzz: [80, 60, 80, 60, 240] },
} as const satisfies Record<string, Tune>;

export type Cue = keyof typeof TUNES;

export function sound(cue: Cue): void {
  const audio = audioContext();
  if (!audio || useMemory.getState().muted) return;
  const { notes, noteSeconds, wave, buzz }: Tune = TUNES[cue];
  if (buzz && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([...buzz]);
  if (audio.state !== 'running') return;
  for (const [index, note] of notes.entries()) {
    const at = audio.currentTime + index * noteSeconds;
    const end = at + noteSeconds * 1.8;
    const tone = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio);
    volume.gain
      .setValueAtTime(wave === 'sine' || wave === 'triangle' ? 0.2 : 0.07, at)
      .exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(end);
  }
}
