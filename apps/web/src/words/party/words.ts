import { type Layer, layer, layered } from '../layers.ts';
import { catalogue, SHARED, type Words } from '../words.ts';
import { en } from './en.ts';

/** The words that nobody needs before the name box, on top of those that they do. */
export type PartyWords = Words & typeof en;

const PARTY = layered(SHARED, layer(en, import.meta.glob('./{de,es,fr,pt}.ts')));

export const usePartyWords: () => PartyWords = catalogue(PARTY);

export const gameCatalogue = <Own>(own: Layer<Own>): (() => PartyWords & Own) => catalogue(layered(PARTY, own));
