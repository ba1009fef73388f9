import { makeSchema, traceSchema, visitSchema } from '@flipnight/protocol/challenge/requests';
import type { ChallengeView } from '@flipnight/protocol/challenge/view';
import { parse } from '@flipnight/protocol/commands';
import { titleOf } from '@flipnight/protocol/game-list';
import type { Site } from '@flipnight/protocol/messages';
import type { Admission } from '@flipnight/room/hosting/admission';
import { Challenges } from '@flipnight/room/hosting/challenges';
import { isRefusal, refuse } from '@flipnight/rules/game';
import express, { type Request, type RequestHandler, type Router } from 'express';
import type { z } from 'zod';
import type { Settings } from '../settings.ts';
import { isOwnPage, siteAt } from './addresses.ts';
import { sendCompressed } from './compressed.ts';
import { Quota } from './rate-limit.ts';

/** An open page of results asks every three seconds, so this is enough for a hundred behind one address. */
const REQUESTS_A_MINUTE = 2400;

export interface ChallengeRoutes {
  readonly api: Router;
  /** What a link unfurls as. Null if there is nothing to say of it. */
  titleOf(link: string, address: string): Promise<string | null>;
}

/** It names who set the mark, and not the mark: that would tell the next player how much to risk. */
function titleFor({ game, leader, maker, timeZone }: ChallengeView): string {
  if (leader?.name)
    return `${leader.name} set ${timeZone ? 'today’s' : 'the'} mark in ${titleOf(game)}. Can you beat it?`;
  return `${maker?.name ? `${maker.name} challenges you` : 'You are challenged'} to ${titleOf(game)}`;
}

export function challengeRoutes(settings: Settings, admission: Admission, site: Site): ChallengeRoutes {
  const challenges = new Challenges(admission);
  const requests = new Quota(REQUESTS_A_MINUTE, 60);

  const route =
    <Body>(schema: z.ZodType<Body>, answer: (body: Body, request: Request) => Promise<object>): RequestHandler =>
    async (request, response) => {
      if (!requests.spend(request.ip ?? '')) return void response.status(429).json(refuse('tooFast'));
      const parsed = isOwnPage(request, settings) ? parse(schema, request.body) : refuse('malformed');
      if (isRefusal(parsed)) return void response.status(400).json(parsed);
      const reply = await answer(parsed.value, request).catch((error) => admission.rooms.explain(error));
      await sendCompressed(request, response.type('json'), JSON.stringify(reply));
    };

  const api = express
    .Router()
    .use(express.json({ limit: 4000 }))
    .post(
      '/',
      route(makeSchema, (body, { ip = '' }) => challenges.make(body, ip)),
    )
    .post(
      '/:link',
      route(visitSchema, async (body, { params, ip = '', headers }) => {
        const view = await challenges.visit(String(params.link), body, ip);
        return view && !isRefusal(view) ? { ...view, site: siteAt(headers.host, site) } : (view ?? {});
      }),
    )
    .post(
      '/:link/trace',
      route(traceSchema, (body, { params }) => challenges.trace(String(params.link), body)),
    );

  return {
    api,
    async titleOf(link, address) {
      const view = requests.spend(address) ? await challenges.preview(link).catch(() => null) : null;
      return view && titleFor(view);
    },
  };
}
