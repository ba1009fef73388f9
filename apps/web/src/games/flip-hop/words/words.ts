import { gameCatalogue } from '../../../words/party/words.ts';
import { en } from './en.ts';

export const useWords = gameCatalogue(en, { fr: async () => (await import('./fr.ts')).fr });

export type Words = ReturnType<typeof useWords>;
