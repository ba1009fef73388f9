import { create } from 'zustand';
import { remember, useMemory } from '../connection/memory.ts';
import { en } from './en.ts';

/** The catalogue's shape is the English one's, so a language with a word missing does not compile. */
export type Words = typeof en;

export const LANGUAGES = {
  en: { name: 'English', load: async (): Promise<Words> => en },
  fr: { name: 'Français', load: async (): Promise<Words> => (await import('./fr.ts')).fr },
};

export type Language = keyof typeof LANGUAGES;

const useCatalogue = create(() => ({ words: en }));

export const useWords = (): Words => useCatalogue(({ words }) => words);

/** The language chosen here before, or else the first of the browser's that there is a catalogue for. */
export async function loadWords(): Promise<void> {
  const wished = [useMemory.getState().language ?? '', ...navigator.languages].map((tag) =>
    tag.slice(0, 2).toLowerCase(),
  );
  const language = wished.find((tag): tag is Language => tag in LANGUAGES) ?? 'en';
  useCatalogue.setState({ words: await LANGUAGES[language].load() });
  document.documentElement.lang = language;
}

export function chooseLanguage(language: Language): Promise<void> {
  remember({ language });
  return loadWords();
}
