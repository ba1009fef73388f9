import { z } from 'zod';
import { LIMITS } from './limits.ts';
import { parseText } from './text.ts';

export const whole = (least: number, most: number = Number.MAX_SAFE_INTEGER): z.ZodNumber =>
  z.number().int().min(least).max(most);

export const token = z.string().regex(/^[\w-]{1,64}$/);

/** Typed text, tidied. Its issue's message is the code with which it is refused. */
export const text = (most: number, refusal: 'badName' | 'badText'): z.ZodType<string, string> =>
  z
    .string()
    .max(2000, refusal)
    .transform((typed) => parseText(typed, most) ?? '')
    .refine(Boolean, refusal);

/** Within a range, or 0 for none. */
export const timer = (least: number, most: number): z.ZodType<number> => z.literal(0).or(whole(least, most));

export const byPerson = <Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> =>
  z.record(token, value).refine((entries) => Object.keys(entries).length <= LIMITS.people);
