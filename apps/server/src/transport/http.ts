import { pipeline } from 'node:stream';
import { parseAddress, parseCode } from '@flipnight/protocol/access/addresses';
import { GAME_IDS, titleOf } from '@flipnight/protocol/game-list';
import type { Admission } from '@flipnight/room/hosting/admission';
import { isRefusal } from '@flipnight/rules/game';
import type { Router } from 'express';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import staticGzip from 'express-static-gzip';
import helmet from 'helmet';
import type { Compactor } from '../rooms/compactor.ts';
import { unpacked } from '../rooms/replay-file.ts';
import type { Settings } from '../settings.ts';
import { basePath } from './addresses.ts';
import type { ChallengeRoutes } from './challenge-routes.ts';
import { sendCompressed } from './compressed.ts';
import { secretIn, secretRoute } from './cookie.ts';
import { invitationRoute } from './invitation-route.ts';
import type { Page } from './page.ts';
import { Quota } from './rate-limit.ts';

const REPLAYS_A_MINUTE = 120;

/** What a link unfurls as, where there is no more to say of it. */
const TITLES: Record<string, string> = {
  '/': 'Flipnight: party games from a link',
  '/r/:code{/screen}': 'You are invited to Flipnight',
  '/w/:id{/screen}': 'Watch Flipnight live',
  '/replay/:id': 'A Flipnight replay',
  '/here/:id': 'Flipnight',
  '/puzzles': 'Puzzles, on Flipnight',
  '/first-steps': 'First steps, on Flipnight',
  '/c/:id': 'A Flipnight challenge',
  '/daily{/:game}': 'Today’s deal, on Flipnight',
  ...Object.fromEntries(GAME_IDS.map((game) => [`/rules/${game}`, `How to play ${titleOf(game)}`])),
};

/** Upgrading requests and HSTS would break a home network's plain HTTP, so they go out over HTTPS alone. */
function headers(secure: boolean): RequestHandler {
  const self = ["'self'"];
  const directives = {
    defaultSrc: self,
    imgSrc: [...self, 'data:'],
    objectSrc: ["'none'"],
    baseUri: ["'none'"],
    formAction: self,
    frameAncestors: ["'none'"],
    ...(secure && { upgradeInsecureRequests: [] }),
  };
  return helmet({
    contentSecurityPolicy: { useDefaults: false, directives },
    strictTransportSecurity: secure && { includeSubDomains: false },
    crossOriginOpenerPolicy: secure,
    originAgentCluster: secure,
    // Chat apps show the picture on their own pages.
    crossOriginResourcePolicy: false,
  });
}

export function makeApp(
  settings: Settings,
  page: Page,
  compactor: Compactor,
  isReady: () => boolean,
  admission: Admission,
  challenges: ChallengeRoutes,
  operator?: Router,
): Express {
  const { rooms } = admission;
  const app = express().disable('x-powered-by').set('trust proxy', settings.trustProxy);
  const [plain, secure] = [headers(false), headers(true)];
  const replays = new Quota(REPLAYS_A_MINUTE, 60);
  const sendPage =
    (title: string, status: number): RequestHandler =>
    (request, response) => {
      const html = page.render(
        settings.publicUrl ?? `${request.protocol}://${request.host}`,
        title,
        secretIn(request) !== undefined,
      );
      return sendCompressed(request, response.status(status).set('Flipnight-Build', page.build).type('html'), html);
    };

  app.use((request, response, next) => {
    response.set('Cache-Control', 'no-store');
    // A page's policies mean nothing on its scripts, and over sixty small files they would slow a guest's way in.
    const guards = /^\/assets\/[^/]+\.(js|css|woff2)$/.test(request.path)
      ? helmet.xContentTypeOptions()
      : request.secure
        ? secure
        : plain;
    guards(request, response, next);
  });
  app.get('/healthz', (_, response) => void response.type('text').send('ok'));
  app.get(
    '/readyz',
    (_, response) =>
      void response
        .status(isReady() ? 200 : 503)
        .type('text')
        .send(isReady() ? 'ok' : 'not ready'),
  );

  app.get('/api/replays/:id', async (request, response) => {
    if (!replays.spend(request.ip ?? '')) return void response.status(429).json({ refused: 'tooFast' });
    try {
      const replay = await compactor.replay(request.params.id);
      if (!replay) return void response.status(404).json({ refused: 'noGame' });
      response.type('json').vary('Accept-Encoding');
      if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(replay);
      else pipeline(unpacked(replay), response, () => {});
    } catch (error) {
      response.status(503).json(rooms.explain(error));
    }
  });

  app.use('/api/invitation', invitationRoute(settings, admission));
  app.use('/api/challenges', challenges.api);
  app.use('/api/secret', secretRoute(settings));
  if (operator) app.use('/api/admin', operator).get('/admin', sendPage('Flipnight', 200));
  // So that a page can drop a deleted room from its list. An id is no way in, and too long to guess.
  app.get('/api/rooms/:id', async (request, response) => {
    if (!replays.spend(request.ip ?? '')) return void response.status(429).json({ refused: 'tooFast' });
    const found = await rooms.open(request.params.id).catch((error) => rooms.explain(error));
    response.json({ isGone: isRefusal(found) && (found.refused === 'noRoom' || found.refused === 'expired') });
  });
  app.get('/r/:code', async (request, response, next) => {
    const code = parseCode(request.params.code);
    const invited = code && (await admission.preview(code, request.ip ?? '').catch(() => null));
    if (!invited) return next();
    const who = invited.host ? `${invited.host} invites you` : 'You are invited';
    return sendPage(`${who} to ${titleOf(invited.game)}`, 200)(request, response, next);
  });
  app.get('/c/:id', async (request, response, next) => {
    const link = parseAddress(request.path);
    const title = link?.is === 'challenge' && (await challenges.titleOf(link.id, request.ip ?? ''));
    return title ? sendPage(title, 200)(request, response, next) : next();
  });
  for (const [path, title] of Object.entries(TITLES)) app.get(path, sendPage(title, 200));
  app.get('/index.html', (_, response) => response.redirect(`${basePath(settings)}/`));
  app.use(
    staticGzip(page.folder, {
      index: false,
      enableBrotli: true,
      orderPreference: ['br'],
      serveStatic: {
        redirect: false,
        setHeaders: (response, path) =>
          response.setHeader(
            'Cache-Control',
            /[\\/]assets[\\/][^\\/]+$/.test(path) ? 'public, max-age=31536000, immutable' : 'no-cache',
          ),
      },
    }),
  );
  app.use('/assets', (_, response) => void response.sendStatus(404));
  // A link with a chat app's punctuation on its end. The page makes sense of it.
  app.get(/^\/(r|w|c|replay|rules)\/./, sendPage('Flipnight', 200));
  app.use(sendPage('Flipnight', 404));

  const failed: ErrorRequestHandler = (error, request, response, next) => {
    // A link that was cut short in the middle of an escape.
    if (error instanceof URIError && /^\/[rwc]\//i.test(request.path))
      return sendPage('Flipnight', 200)(request, response, next);
    const status = Number(error?.status) || (error instanceof URIError ? 400 : 500);
    if (status >= 500) rooms.platform.logger.error({ err: error }, 'a request failed');
    response.removeHeader('Content-Encoding');
    response.sendStatus(status);
  };
  return app.use(failed);
}
