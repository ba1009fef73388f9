import { INVENTED_TRIGGERS } from '@flipnight/rules/flip-hop/forfeits';
import { flipHop } from '@flipnight/rules/flip-hop/game';
import { SNAILS } from '@flipnight/rules/flip-hop/tiles';
import { flip7 } from '@flipnight/rules/flip7/game';
import type { Game } from '@flipnight/rules/game';
import { z } from 'zod';
import { text, token, whole } from './fields.ts';
import { LIMITS } from './limits.ts';
import type { GameId } from './tables.ts';

/** A game's rules, with the schemas that guard them. */
export interface GameModule<Settings = object, State = unknown, Move = unknown, Event = unknown> {
  readonly rules: Game<Settings, State, Move, Event>;
  readonly settings: z.ZodType<Settings>;
  readonly move: z.ZodType<Move>;
}

/** Checks that the schemas fit the rules, then forgets the types: rooms treat all games alike. */
const moduleOf = <Settings extends object, State, Move, Event>(
  parts: GameModule<Settings, State, Move, Event>,
): GameModule => parts;

const timer = (least: number, most: number): z.ZodType<number> => z.literal(0).or(whole(least, most));
const ask = whole(0);
const round = whole(1);
const cell = whole(0, 8);
const inRace = { round, act: whole(0) };

export const GAMES: Record<GameId, GameModule> = {
  flip7: moduleOf({
    rules: flip7,
    settings: z.strictObject({
      target: whole(1, 1000),
      turnSeconds: timer(2, 600),
      pace: z.enum(['relaxed', 'normal', 'fast']),
      odds: z.boolean(),
    }),
    move: z.discriminatedUnion('type', [
      z.strictObject({ type: z.enum(['hit', 'stay']), ask }),
      z.strictObject({ type: z.literal('aim'), ask, target: whole(0) }),
      z.strictObject({ type: z.literal('queueStay'), round, on: z.boolean() }),
    ]),
  }),
  'flip-hop': moduleOf({
    rules: flipHop,
    settings: z.strictObject({
      mode: z.enum(['race', 'solo', 'practice']),
      forfeits: z.enum(['onScreen', 'inPerson']),
      hard: z.boolean(),
      easy: z.boolean(),
      easyFor: z.array(token).max(LIMITS.people),
      evenStart: z.boolean(),
      roundSeconds: timer(5, 1800),
      starter: token.nullable(),
    }),
    move: z.discriminatedUnion('type', [
      z.strictObject({ type: z.literal('swap'), ...inRace, cell, with: cell }),
      z.strictObject({ type: z.literal('rotate'), ...inRace, cell, by: z.literal([1, -1]) }),
      z.strictObject({ type: z.enum(['flip', 'lift']), ...inRace, cell }),
      z.strictObject({ type: z.literal('pay'), ...inRace, slot: whole(0, 8), cell: cell.optional() }),
      z.strictObject({ type: z.literal('claim'), ...inRace }),
      z.strictObject({ type: z.literal('flipObjective'), round }),
      z.strictObject({ type: z.literal('write'), round, on: z.boolean().optional() }),
      z.strictObject({ type: z.literal('facing'), round, on: z.boolean() }),
      z.strictObject({ type: z.literal('vote'), round, option: whole(0) }),
      z.strictObject({
        type: z.literal('propose'),
        round,
        text: text(LIMITS.forfeit, 'badText'),
        trigger: z.enum(INVENTED_TRIGGERS).optional(),
        snail: z.enum(SNAILS).optional(),
      }),
    ]),
  }),
};
