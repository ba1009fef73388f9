import { create } from 'zustand';
import { remember, useMemory } from '../device/memory.ts';
import { en } from './en.ts';
import type { Language } from './languages.ts';
import { LANGUAGES } from './languages.ts';
import { type Layer, layer } from './layers.ts';

/** A catalogue's shape is the English one's, so a language with a word missing does not compile. */
export type Words = typeof en;

export const SHARED = layer(en, import.meta.glob('./{de,es,fr,pt}.ts'));

/** For each catalogue that has been imported: fetches a language, and gives the way to switch to it. */
const fetchers: ((language: Language) => Promise<() => void>)[] = [];

/** Those that have been imported, each of which may have refusals of its own. */
const catalogues: (() => { readonly refusals: Readonly<Record<string, string>> })[] = [];

export const refusalText = (code: string, w: Words): string =>
  catalogues.map((current) => current().refusals[code]).find(Boolean) ?? w.refusals.malformed;

export function catalogue<Shape extends Words>({ en: english, load }: Layer<Shape>): () => Shape {
  const useCurrent = create(() => ({ language: 'en', words: english }));
  catalogues.push(() => useCurrent.getState().words);
  fetchers.push(async (language) => {
    const words = await load(language);
    return () => useCurrent.getState().language === language || useCurrent.setState({ language, words });
  });
  return () => useCurrent(({ words }) => words);
}

export const useWords = catalogue(SHARED);

/** The language chosen here before, or else the first of the browser's that there is a catalogue for. */
function wishedLanguage(): Language {
  const wished = [useMemory.getState().language ?? '', ...navigator.languages].map((tag) =>
    tag.slice(0, 2).toLowerCase(),
  );
  return wished.find((tag): tag is Language => tag in LANGUAGES) ?? 'en';
}

/** Brings every catalogue to that language, all at once. */
export async function loadWords(): Promise<void> {
  const language = wishedLanguage();
  const switches = await Promise.all(fetchers.map((fetch) => fetch(language)));
  if (language !== wishedLanguage()) return loadWords();
  for (const use of switches) use();
  document.documentElement.lang = language;
}

export function chooseLanguage(language: Language): Promise<void> {
  remember({ language });
  return loadWords();
}

/** Some code, once any words that it brings are in the reader's language. */
export const inLanguage = <Part>(loading: Promise<Part>): Promise<Part> =>
  loading.then((part) => loadWords().then(() => part));
