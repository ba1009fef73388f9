import { BOT_LEVELS } from '@flipnight/rules/game';
import { z } from 'zod';
import { command, personId, profile, whole } from '../fields.ts';
import { LIMITS } from '../limits.ts';

const level = z.literal(BOT_LEVELS);

export const peopleCommands = [
  command('profile', 'Changes your name, colour or picture', { profile }),
  command('role', 'Plays, or sits out. The host may set anybody’s.', {
    person: personId,
    role: z.enum(['player', 'spectator']),
  }),
  command('leave', 'Leaves. If the seat is on another device too, only this one goes, unless `everywhere`.', {
    everywhere: z.boolean().optional(),
  }),
  command('learning', 'Says whether you are in a lesson', { on: z.boolean() }),
  command('addGuest', 'Adds a player who shares this device', { profile }),
  command('screenSize', 'Says whether this device has room for two', { large: z.boolean() }),
  command('remove', 'Removes somebody who shares this device. The host may remove anybody.', { person: personId }),
  command('addBot', 'Adds a bot', { level: level.optional() }),
  command('botLevel', 'Changes a bot’s level', { person: personId, level }),
  command('reseat', 'Changes the order of seats', { person: personId, place: whole(0, LIMITS.people) }),
  command(
    'handOver',
    'Makes somebody else the host, and the owner of a kept room. A stand-in passes on only the standing in.',
    { person: personId },
  ),
] as const;
