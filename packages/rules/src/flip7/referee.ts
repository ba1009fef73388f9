import { type Fields, refereeCards } from '../cards/referee.ts';
import { coach } from './coach.ts';
import { flip7 } from './game.ts';

/** @public */
export const referee = (fields: Fields): object => refereeCards(coach, flip7.defaults, fields);
