import type { Game } from '@flipnight/rules/game';
import type { z } from 'zod';

/** A game's rules, with the schemas that guard them. */
export interface GameModule<Settings = object, State = unknown, Move = unknown, Event = unknown> {
  readonly rules: Game<Settings, State, Move, Event>;
  readonly settings: z.ZodType<Settings>;
  readonly move: z.ZodType<Move>;
}

/** Checks that the schemas fit the rules, then forgets the types: rooms treat all games alike. */
export const moduleOf = <Settings extends object, State, Move, Event>(
  parts: GameModule<Settings, State, Move, Event>,
): GameModule => parts;
