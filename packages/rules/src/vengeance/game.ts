import type { CardGame } from '../cards/game.ts';
import { cardGame } from '../cards/game.ts';
import { botAnswer, safeAnswer } from './bots.ts';
import { listing } from './listing.ts';
import { variant } from './variant.ts';

const base = cardGame(listing, variant, { bot: botAnswer, safe: safeAnswer });

export const vengeance: CardGame = { ...base, defaults: { ...base.defaults, brutal: false } };
