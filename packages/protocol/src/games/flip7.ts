import { flip7 } from '@flipnight/rules/flip7/game';
import { z } from 'zod';
import { byPerson, timer, whole } from '../fields.ts';
import { type GameModule, moduleOf } from './module.ts';

const ask = whole(0);
const round = whole(1);

export const flip7Module: GameModule = moduleOf({
  rules: flip7,
  settings: z.strictObject({
    target: whole(1, 1000),
    turnSeconds: timer(2, 600),
    pace: z.enum(['relaxed', 'normal', 'fast']),
    odds: z.boolean(),
    allAtOnce: z.boolean().optional(),
    helps: byPerson(
      z.strictObject({ headStart: whole(0, 999), timer: z.enum(['usual', 'long', 'none']), odds: z.boolean() }),
    ).optional(),
  }),
  move: z.discriminatedUnion('type', [
    z.strictObject({ type: z.enum(['hit', 'stay']), ask }),
    z.strictObject({ type: z.literal('aim'), ask, target: whole(0) }),
    z.strictObject({ type: z.literal('queueStay'), round, on: z.boolean() }),
  ]),
});
