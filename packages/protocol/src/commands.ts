import { type Refusal, refuse } from '@flipnight/rules/game';
import { z } from 'zod';
import { text, timer, token, whole } from './fields.ts';
import { GAME_IDS } from './game-list.ts';
import { COLOURS, LIMITS, MOST_TEAMS, PICTURES, REACTIONS } from './limits.ts';
import { NIGHTS } from './nights.ts';

const game = z.enum(GAME_IDS);
const level = z.literal([1, 2, 3]);
const person = token;
const match = whole(1);
/** Checked by the game's own schema, once the room has said which game that is. */
const gameData = z.custom<object>((value) => typeof value === 'object' && value !== null && !Array.isArray(value));

const name = text(LIMITS.name, 'badName');
const profile = z.strictObject({
  name,
  colour: whole(0, COLOURS - 1).optional(),
  picture: whole(0, PICTURES - 1).optional(),
});

const command = <Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) =>
  z.strictObject({ id: token, type: z.literal(type), ...shape });

export const commandSchema = z.discriminatedUnion('type', [
  command('play', { match, move: gameData, as: person.optional() }),
  command('addGuest', { profile }),
  command('shareSeat', { person, key: z.string().regex(/^[\w-]{43}$/) }),
  command('screenSize', { large: z.boolean() }),
  command('ready', { match }),
  command('predict', { question: z.string().max(64), option: z.string().max(8) }),
  command('watchAs', { name }),
  command('queue', { name: name.nullable() }),
  command('night', { night: z.enum(NIGHTS) }),
  command('team', { person, team: whole(0, MOST_TEAMS - 1).nullable() }),
  command('goOn', { match }),
  command('lastRound', { match }),
  command('endNight', {}),
  command('newNight', {}),
  command('letIn', { person, agreed: z.boolean() }),
  command('approve', { held: whole(1), agreed: z.boolean() }),
  command('answerClaim', { device: person, agreed: z.boolean() }),
  command('nameRoom', { text: text(LIMITS.title, 'badText') }),
  command('newSeason', {}),
  command('merge', { from: person, into: person }),
  command('deleteRoom', {}),
  command('profile', { profile }),
  command('chat', { text: text(LIMITS.chat, 'badText') }),
  command('react', { reaction: z.enum(REACTIONS) }),
  command('role', { person, role: z.enum(['player', 'spectator']) }),
  command('askSeat', { seat: whole(0).nullable() }),
  command('leave', { everywhere: z.boolean().optional() }),
  command('configure', { game, settings: gameData.optional() }),
  command('options', {
    options: z
      .strictObject({
        locked: z.boolean(),
        hideCode: z.boolean(),
        chat: z.boolean(),
        reactions: z.boolean(),
        readyCheck: z.enum(['off', 'first', 'each']),
        evenUp: z.boolean(),
        teams: timer(2, MOST_TEAMS),
        minutes: timer(1, 240),
        audience: z.boolean(),
        audienceVotes: z.boolean(),
        filter: z.boolean(),
        hold: z.boolean(),
        keep: z.boolean(),
      })
      .partial(),
  }),
  command('addBot', { level: level.optional() }),
  command('botLevel', { person, level }),
  command('reseat', { person, place: whole(0, LIMITS.people) }),
  command('remove', { person }),
  command('handOver', { person }),
  command('answerSeat', { person, agreed: z.boolean() }),
  command('renewLinks', {}),
  command('strike', { text: z.string().min(1).max(4000), notName: z.boolean().optional() }),
  command('strikeName', { person }),
  command('letBack', { person }),
  command('start', {}),
  command('pause', { match, paused: z.boolean() }),
  command('end', { match }),
]);

/** Made by the browser and kept by it. The server stores nothing from which it could be recovered. */
const secret = z.string().regex(/^[\w-]{20,128}$/);
const code = z.string().max(500);

export const hostSchema = z.strictObject({
  secret,
  profile,
  game,
  settings: gameData.optional(),
  start: z.boolean().optional(),
});
export const enterSchema = z.strictObject({
  secret,
  code,
  key: secret.optional(),
  profile: profile.optional(),
  claim: person.nullable().optional(),
});
export const resultsSchema = z.strictObject({ after: whole(0) });
export const watchSchema = z.union([
  z.strictObject({ secret, watch: z.string().max(500) }),
  z.strictObject({ secret, code, key: secret.optional() }),
]);

export type Command = z.output<typeof commandSchema>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
/** A command before its sender has given it an id. */
export type Order = Command extends infer Each ? (Each extends Command ? Omit<Each, 'id'> : never) : never;
export type WishedProfile = z.output<typeof profile>;
export type HostRequest = z.output<typeof hostSchema>;
export type EnterRequest = z.output<typeof enterSchema>;
export type WatchRequest = z.output<typeof watchSchema>;

/** No schema is recursive and none allows unknown keys, so nesting beyond their own depth is refused unread. */
export function parse<Value>(
  schema: z.ZodType<Value>,
  input: unknown,
): { readonly value: Value } | Refusal<'badName' | 'badText' | 'malformed'> {
  const parsed = schema.safeParse(input);
  if (parsed.success) return { value: parsed.data };
  const message = parsed.error.issues[0]?.message;
  return refuse(message === 'badName' || message === 'badText' ? message : 'malformed');
}
