import { secretSchema } from '@flipnight/protocol/commands';
import { parse } from 'cookie';
import express, { type Request, type Router } from 'express';
import { z } from 'zod';
import type { Settings } from '../settings.ts';
import { basePath, isLoopback, isOwnPage } from './addresses.ts';

/** The longest that browsers allow. Each visit starts it again. */
const LASTS_MS = 400 * 86_400_000;
const bodySchema = z.strictObject({ secret: secretSchema, isNew: z.boolean() });

/** Cookies ignore ports, and two Flipnights on one machine must not write over each other's. */
const nameFor = ({ host }: Request): string => `flipnight${/:(\d+)$/.exec(host ?? '')?.[1] ?? ''}`;

export const secretIn = (request: Request): string | undefined =>
  secretSchema.safeParse(parse(request.headers.cookie ?? '')[nameFor(request)]).data;

/**
 * Safari wipes what a site's scripts have stored after a week without a visit. A cookie that the server has set outlasts that.
 * Browsers send a cookie to every port of its host, so it is set only where it can be `Secure`. Anywhere else, one that an
 * earlier release set is read once, and expired.
 */
export const secretRoute = (settings: Settings): Router =>
  express.Router().post('/', express.json({ limit: 1000 }), (request, response) => {
    const { data } = bodySchema.safeParse(request.body);
    if (!data || !isOwnPage(request, settings)) return void response.status(400).json({ refused: 'malformed' });
    const secret = (data.isNew && secretIn(request)) || data.secret;
    const options = { httpOnly: true, sameSite: 'lax', path: `${basePath(settings)}/` } as const;
    // On localhost too, since Safari takes no `Secure` cookie there, and would keep the old one.
    if (!request.secure && secretIn(request)) response.clearCookie(nameFor(request), options);
    if (request.secure || isLoopback(request.host ?? ''))
      response.cookie(nameFor(request), secret, { ...options, secure: true, maxAge: LASTS_MS });
    response.json({ secret });
  });
