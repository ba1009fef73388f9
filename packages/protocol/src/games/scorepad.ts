import { scorepad } from '@flipnight/rules/scorepad/game';
import { z } from 'zod';
import { whole } from '../fields.ts';
import type { GameModule } from './module.ts';
import { moduleOf } from './module.ts';

export const scorepadModule: GameModule = moduleOf({
  rules: scorepad,
  settings: z.strictObject({
    target: whole(1, 1000),
    box: z.enum(['flip7', 'vengeance']).optional(),
    brutal: z.boolean().optional(),
  }),
  move: z.discriminatedUnion('type', [
    z.strictObject({
      type: z.literal('score'),
      round: whole(1),
      hand: z.union([
        z.strictObject({ cards: z.array(z.string().max(12)).max(25) }),
        z.strictObject({ total: z.number().int() }),
        z.strictObject({ bust: z.literal(true) }),
      ]),
      anyway: z.boolean().optional(),
      replaces: z.number().int().nullable().optional(),
    }),
    z.strictObject({ type: z.literal('clear'), round: whole(1) }),
    z.strictObject({ type: z.literal('hold'), on: z.boolean() }),
  ]),
});
