import { layer } from '../../../words/layers.ts';
import { en } from './en.ts';

export const TABLE_WORDS = layer(en, import.meta.glob('./{de,es,fr,pt}.ts'));
