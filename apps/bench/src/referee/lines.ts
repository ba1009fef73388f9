import { existsSync } from 'node:fs';
import { GAME_IDS } from '@flipnight/protocol/game-list';
import type { Fields } from '@flipnight/rules/cards/referee';

/** A game has a referee if its folder of the rules has a `referee.ts`. */
const REFEREES = new Map<unknown, (fields: Fields) => object>();
for (const game of GAME_IDS) {
  const file = new URL(`../../../../packages/rules/src/${game}/referee.ts`, import.meta.url);
  if (existsSync(file)) REFEREES.set(game, (await import(file.href)).referee);
}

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
