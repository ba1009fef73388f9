import { en as shared } from '../en.ts';
import type { Translations, Words } from '../words.ts';
import { catalogue, SHARED } from '../words.ts';
import { en } from './en.ts';

/** The words that nobody needs before the name box, on top of those that they do. */
export type PartyWords = Words & typeof en;

const PARTY: Translations<typeof en> = {
  de: async () => (await import('./de.ts')).de,
  es: async () => (await import('./es.ts')).es,
  fr: async () => (await import('./fr.ts')).fr,
  pt: async () => (await import('./pt.ts')).pt,
};

export const gameCatalogue = <Own>(english: Own, translations: Translations<Own>): (() => PartyWords & Own) =>
  catalogue({ ...shared, ...en, ...english }, async (language) => {
    const [first, party, own] = await Promise.all([SHARED[language](), PARTY[language](), translations[language]()]);
    return { ...first, ...party, ...own };
  });

export const usePartyWords = gameCatalogue(en, PARTY);
