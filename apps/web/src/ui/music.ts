import { item } from '@flipnight/rules/lists';
import { audioContext } from './audio.ts';
import type { Note } from './synth.ts';
import { playNote } from './synth.ts';

export interface Tune {
  readonly beatsAMinute: number;
  /** A bar each: its notes in semitones from A, the root first. */
  readonly chords: readonly (readonly number[])[];
  /** Half a beat to a character: which note of the chord, or a rest. The melody runs over several bars. */
  readonly bass: string;
  readonly melody: string;
  readonly wave: OscillatorType;
}

export const LOBBY_TUNE: Tune = {
  beatsAMinute: 96,
  chords: [
    [3, 7, 10, 14],
    [0, 3, 7, 10],
    [-4, 0, 3, 7],
    [-2, 2, 5, 8],
  ],
  bass: '0..2..0.',
  melody: '2.3.21....1.0...2.3.32.1..0.1...3.2.1.2...1.2.3.2..10.1.0.......',
  wave: 'sine',
};

const STEPS_A_BAR = 8;
/** Notes are handed to the browser this far ahead, so that a busy page does not stumble. */
const AHEAD_SECONDS = 0.3;
const WAKE_MS = 100;

/** The notes of one half beat. With tension, from 0 to 1, come a drum, a driving bass and a nervous tick. */
export function notesAt({ chords, bass, melody, wave }: Tune, step: number, tension: number): Omit<Note, 'at'>[] {
  const chord = item(chords, Math.floor(step / STEPS_A_BAR) % chords.length);
  const pitchOf = (line: string): number | undefined => chord[Number(line[step % line.length])];
  const low = pitchOf(bass) ?? (tension > 0.6 ? chord[0] : undefined);
  const high = pitchOf(melody);
  const notes: Omit<Note, 'at'>[] = [];
  if (low !== undefined) notes.push({ pitch: low - 24, seconds: 0.3, wave: 'triangle', volume: 0.16 });
  if (high !== undefined)
    notes.push({ pitch: high, seconds: 0.45 - tension * 0.3, wave, volume: wave === 'square' ? 0.02 : 0.07 });
  if (tension > 0.25 && step % 2 === 0)
    notes.push({ pitch: -20, slide: -44, seconds: 0.14, wave: 'sine', volume: 0.22 });
  if (step % 2 === 1 || tension > 0.75)
    notes.push({ pitch: 50, seconds: 0.04, wave: 'noise', volume: 0.03 + tension * 0.07 });
  return notes;
}

export const stepSeconds = ({ beatsAMinute }: Tune, tension: number): number =>
  30 / (beatsAMinute * (1 + tension * 0.35));

/** Plays until the function that it gives is called, which cuts it dead. */
export function startMusic(tune: Tune, tension: () => number): () => void {
  let out: GainNode | undefined;
  let step = 0;
  let at = 0;
  const timer = setInterval(() => {
    const audio = audioContext();
    if (audio?.state !== 'running') return;
    if (!out) {
      out = new GainNode(audio, { gain: 0.7 });
      out.connect(audio.destination);
    }
    for (
      at = Math.max(at, audio.currentTime);
      at < audio.currentTime + AHEAD_SECONDS;
      at += stepSeconds(tune, tension())
    ) {
      for (const note of notesAt(tune, step, tension())) playNote(out, { ...note, at });
      step++;
    }
  }, WAKE_MS);
  return () => {
    clearInterval(timer);
    out?.disconnect();
  };
}
