import { z } from 'zod';
import { secretSchema } from '../commands.ts';
import { gameId, personId, profile } from '../fields.ts';

const day = z.iso.date().or(z.literal(''));
const link = z.string().max(64);

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

export const makeSchema = z.strictObject({
  secret: secretSchema,
  game: gameId,
  profile: profile.optional(),
  timeZone: z
    .string()
    .max(64)
    .refine(isTimeZone)
    .transform((timeZone) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone)
    .optional(),
  password: z.string().max(500).optional(),
  rematchOf: z.strictObject({ link, day }).optional(),
});

const order = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(['play', 'rename']), profile }),
  z.strictObject({ type: z.literal('strikeName'), person: personId }),
  z.strictObject({ type: z.literal('removeRun'), person: personId, day: day.optional() }),
  z.strictObject({ type: z.literal('filter'), on: z.boolean() }),
  z.strictObject({ type: z.enum(['renew', 'delete']) }),
]);

export const visitSchema = z.strictObject({
  secret: secretSchema,
  day: day.optional(),
  order: order.optional(),
  /** The `version` of the view that the asker has. */
  has: z.string().max(64).optional(),
});

export const traceSchema = z.strictObject({ secret: secretSchema, day, person: personId });

export type MakeRequest = z.output<typeof makeSchema>;
export type VisitRequest = z.output<typeof visitSchema>;
export type TraceRequest = z.output<typeof traceSchema>;
export type ChallengeOrder = z.output<typeof order>;
