import { layer, layered } from '../../../words/layers.ts';
import { gameCatalogue } from '../../../words/party/words.ts';
import { FLIP7_WORDS } from '../../flip7/words/words.ts';
import { en } from './en.ts';

export const useWords = gameCatalogue(layered(FLIP7_WORDS, layer(en, import.meta.glob('./{de,es,fr,pt}.ts'))));
export type Words = ReturnType<typeof useWords>;
