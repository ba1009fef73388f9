import { z } from 'zod';
import { command, personId, text, whole } from '../fields.ts';
import { LIMITS, REACTIONS } from '../limits.ts';

export const chatCommands = [
  command('chat', 'Says something', { text: text(LIMITS.chat, 'badText') }),
  command('react', 'Sends an emoji, which is never stored', { reaction: z.enum(REACTIONS) }),
  command('approve', 'Answers a text that waits, by its `seq` in `room.held`', { held: whole(1), agreed: z.boolean() }),
  command('strike', 'Blanks a chat line or an invented forfeit everywhere, but never a name', {
    text: z.string().min(1).max(4000),
  }),
  command('strikeName', 'Blanks every name that a member or a watcher has had', { person: personId }),
] as const;
