export interface Note {
  /** In semitones from the A above middle C. For noise, the middle of its band. */
  readonly pitch: number;
  readonly at: number;
  readonly seconds: number;
  readonly wave: OscillatorType | 'noise';
  readonly volume: number;
  /** The pitch that it slides to. */
  readonly slide?: number;
}

const hertz = (pitch: number): number => 440 * 2 ** (pitch / 12);

/** About as long as the longest noisy note, so that its loop is never heard. */
const HISS_SAMPLES = 10_000;
let hiss: AudioBuffer | undefined;

function noise({ sampleRate }: BaseAudioContext): AudioBuffer {
  const buffer = new AudioBuffer({ length: HISS_SAMPLES, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  return buffer;
}

export function playNote(out: AudioNode, { pitch, at, seconds, wave, volume, slide }: Note): void {
  const { context } = out;
  const frequency = hertz(pitch);
  const envelope = new GainNode(context);
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(volume, at + 0.004)
    .exponentialRampToValueAtTime(0.001, at + seconds);
  const voice =
    wave === 'noise'
      ? new BiquadFilterNode(context, { type: 'bandpass', frequency })
      : new OscillatorNode(context, { type: wave, frequency });
  if (wave === 'noise') hiss ??= noise(context);
  const source =
    voice instanceof OscillatorNode ? voice : new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
  if (source !== voice) source.connect(voice);
  if (slide !== undefined)
    voice.frequency.setValueAtTime(frequency, at).exponentialRampToValueAtTime(hertz(slide), at + seconds);
  voice.connect(envelope).connect(out);
  source.start(at);
  source.stop(at + seconds);
}
