import { layer } from '../../../words/layers.ts';
import { gameCatalogue } from '../../../words/party/words.ts';
import { en } from './en.ts';

export const useRunWords = gameCatalogue(layer(en, import.meta.glob('./{de,es,fr,pt}.ts')));
