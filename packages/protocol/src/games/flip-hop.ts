import { INVENTED_TRIGGERS, STOCK_NAMES } from '@flipnight/rules/flip-hop/forfeits';
import { flipHop } from '@flipnight/rules/flip-hop/game';
import { MOST_HELP } from '@flipnight/rules/flip-hop/helps';
import { MOST_CARDS } from '@flipnight/rules/flip-hop/state';
import { SNAILS } from '@flipnight/rules/flip-hop/tiles';
import { z } from 'zod';
import { byPerson, text, timer, token, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';
import { type GameModule, moduleOf } from './module.ts';

const round = whole(1);
const cell = whole(0, 8);
const invention = {
  text: text(LIMITS.forfeit, 'badText'),
  trigger: z.enum(INVENTED_TRIGGERS).optional(),
  snail: z.enum(SNAILS).optional(),
};
const inRace = { round, act: whole(0) };

export const flipHopModule: GameModule = moduleOf({
  rules: flipHop,
  settings: z.strictObject({
    mode: z.enum(['race', 'solo', 'practice']),
    forfeits: z.enum(['onScreen', 'inPerson', 'off']),
    hard: z.boolean(),
    easy: z.boolean(),
    easyFor: z.array(token).max(LIMITS.people),
    evenStart: z.boolean(),
    roundSeconds: timer(5, 1800),
    starter: token.nullable(),
    soloFacing: z.boolean().optional(),
    cards: whole(1, MOST_CARDS).optional(),
    helps: byPerson(whole(0, MOST_HELP)).optional(),
    leftOut: z.array(z.enum(STOCK_NAMES)).max(STOCK_NAMES.length).optional(),
    wholeList: z.boolean().optional(),
    noVoteClock: z.boolean().optional(),
    keepOwn: z.boolean().optional(),
    // One that has been struck has no text.
    own: z
      .array(z.strictObject({ ...invention, text: invention.text.or(z.literal('')) }))
      .max(24)
      .optional(),
  }),
  move: z.discriminatedUnion('type', [
    z.strictObject({ type: z.literal('swap'), ...inRace, cell, with: cell }),
    z.strictObject({ type: z.literal('rotate'), ...inRace, cell, by: z.literal([1, -1]) }),
    z.strictObject({ type: z.enum(['flip', 'lift']), ...inRace, cell }),
    z.strictObject({ type: z.literal('pay'), ...inRace, slot: whole(0, 16), cell: cell.optional() }),
    z.strictObject({ type: z.literal('claim'), ...inRace }),
    z.strictObject({ type: z.literal('flipObjective'), round }),
    z.strictObject({ type: z.literal('write'), round, on: z.boolean().optional() }),
    z.strictObject({ type: z.literal('facing'), round, on: z.boolean() }),
    z.strictObject({ type: z.literal('vote'), round, option: whole(0) }),
    z.strictObject({
      type: z.literal('propose'),
      round,
      ...invention,
    }),
  ]),
});
