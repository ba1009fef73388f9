/** The events within which one browser or another lets a page start sound. */
export const ACTIVATIONS = ['pointerup', 'touchend', 'click', 'keydown'];

let audio: AudioContext | undefined;

/** Undefined until the first tap or key. */
export const audioContext = (): AudioContext | undefined => audio;

export function unlockAudio(): void {
  audio ??= window.AudioContext && new AudioContext();
  if (audio?.state !== 'running') audio?.resume().catch(() => {});
}

/** Listens from the page's start, so that the tap on Join counts although the room's code has yet to load. */
export function unlockAudioOnTap(): void {
  for (const type of ACTIVATIONS) addEventListener(type, unlockAudio, true);
}
