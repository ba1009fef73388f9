import { secretSchema } from '@flipnight/protocol/commands';
import { titlesOf } from '@flipnight/protocol/game-list';
import type { Admission } from '@flipnight/room/hosting/admission';
import express, { type Router } from 'express';
import { z } from 'zod';
import type { Settings } from '../settings.ts';
import { isOwnPage } from './addresses.ts';

const bodySchema = z.strictObject({ secret: secretSchema, code: z.string().max(64) });

/** What `enter` would tell a stranger, so that a page can ask for a name before it has loaded a socket or any rules. */
export const invitationRoute = (settings: Settings, admission: Admission): Router =>
  express.Router().post('/', express.json({ limit: 1000 }), async (request, response) => {
    const { data } = bodySchema.safeParse(request.body);
    if (!data || !isOwnPage(request, settings)) return void response.status(400).json({ refused: 'malformed' });

    const reply = await admission.invite(data, request.ip ?? '').catch((error) => admission.rooms.explain(error));
    response.json(reply && 'game' in reply ? { ...reply, gameTitles: titlesOf(reply.game) } : (reply ?? {}));
  });
