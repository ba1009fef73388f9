import { layer, layered } from '../../../words/layers.ts';
import { gameCatalogue } from '../../../words/party/words.ts';
import { TABLE_WORDS } from '../../cards/words/words.ts';
import { en } from './en.ts';

const VENGEANCE_WORDS = layered(TABLE_WORDS, layer(en, import.meta.glob('./{de,es,fr,pt}.ts')));

export const useWords = gameCatalogue(VENGEANCE_WORDS);
export type Words = ReturnType<typeof useWords>;
