import { type Fields, refereeCards } from '../cards/referee.ts';
import { coach } from './coach.ts';
import { vengeance } from './game.ts';

/** @public */
export const referee = (fields: Fields): object =>
  refereeCards(coach, { ...vengeance.defaults, brutal: fields.brutal === true }, fields);
