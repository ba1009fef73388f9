import type { Fields } from '../cards/referee.ts';
import { refereeCards } from '../cards/referee.ts';
import { refereeFlipHop } from '../flip-hop/referee.ts';
import { coach } from '../flip7/coach.ts';
import { flip7 } from '../flip7/game.ts';
import { coach as vengeanceCoach } from '../vengeance/coach.ts';
import { vengeance } from '../vengeance/game.ts';

const REFEREES = new Map<unknown, (fields: Fields) => object>([
  ['flip7', (fields) => refereeCards(coach, flip7.defaults, fields)],
  ['flip-hop', refereeFlipHop],
  [
    'vengeance',
    (fields) => refereeCards(vengeanceCoach, { ...vengeance.defaults, brutal: fields.brutal === true }, fields),
  ],
]);

/** The result of one line of a case file; null for a blank line. Trimming takes off a byte-order mark too. */
export function refereeLine(line: string): object | null {
  const text = line.trim();
  if (!text) return null;
  let fields: unknown;
  try {
    fields = JSON.parse(text);
  } catch (error) {
    return { error: `not JSON: ${(error as Error).message}` };
  }
  if (typeof fields !== 'object' || fields === null || Array.isArray(fields))
    return { error: 'not a case: expected a JSON object' };
  const given: Fields = { ...fields };
  const { game = 'grid' in given ? 'flip-hop' : 'flip7' } = given;
  return REFEREES.get(game)?.(given) ?? { error: `game: expected one of ${[...REFEREES.keys()].join(', ')}` };
}
