import { useSyncExternalStore } from 'react';

/** Apple's joke and toy voices, which come first in the alphabet, and the plain ones that it ships for our languages. */
const JOKES =
  /\b(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Princess|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;
const PLAIN = /^(Samantha|Daniel|Karen|Anna|Mónica|Paulina|Thomas|Amélie|Luciana|Joana)\b/;

/** A voice on the device itself, since the others send what they say to their makers. Its owner's own choice comes first. */
export function bestVoice(voices: readonly SpeechSynthesisVoice[], language: string): SpeechSynthesisVoice | undefined {
  const usable = voices.filter(
    ({ lang, localService, name }) => localService && lang.startsWith(language) && !JOKES.test(name),
  );
  // Safari calls every voice the default.
  const chosen = usable.filter((voice) => voice.default);
  return (chosen.length === 1 ? chosen[0] : undefined) ?? usable.find(({ name }) => PLAIN.test(name)) ?? usable[0];
}

const voiceFor = (language: string): SpeechSynthesisVoice | undefined =>
  bestVoice(window.speechSynthesis?.getVoices() ?? [], language);

/** A line that comes while another is being spoken is left out, so that the voice never falls behind the game. */
export function speak(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice || speechSynthesis.speaking) return;
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 1.1 }));
}

export function useHasVoice(language: string): boolean {
  return useSyncExternalStore(
    (changed) => {
      window.speechSynthesis?.addEventListener('voiceschanged', changed);
      return () => window.speechSynthesis?.removeEventListener('voiceschanged', changed);
    },
    () => voiceFor(language) !== undefined,
  );
}

let isUnlocked = false;

/** iOS speaks only once speech has been started within a tap, so the first one says nothing. */
export function unlockSpeech(): void {
  if (!isUnlocked) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  isUnlocked = true;
}
