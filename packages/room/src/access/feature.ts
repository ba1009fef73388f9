import type { accessCommands } from '@flipnight/protocol/access/commands';
import type { AccessEvent, AccessState, Links } from '@flipnight/protocol/access/state';
import { isKeptOut } from '@flipnight/protocol/access/state';
import { memberOf, type PersonId } from '@flipnight/protocol/people/state';
import { refuse } from '@flipnight/rules/game';
import { linkAudience } from '../audience/queue.ts';
import { HOST, INSIDE, MEMBERS } from '../core/exit.ts';
import type { Feature } from '../core/feature.ts';
import type { Routes } from '../core/route.ts';
import { keptBy } from '../history/keeping.ts';
import { answerClaim } from './claims.ts';

export interface AccessNeeds {
  hashOf(key: string): string;
  /** The big screens that are connected through this node. */
  screens(): readonly PersonId[];
  reserveLinks(): Promise<Links>;
  reserveAudienceCode(): Promise<string>;
}

interface Prepared {
  readonly links?: Links;
  readonly audienceCode?: string;
  readonly mark?: string;
  readonly screens?: readonly PersonId[];
}

const routes: Routes<typeof accessCommands, AccessNeeds, Prepared> = {
  shareSeat: {
    who: 'member',
    cost: 4,
    needsLinks: true,
    prepare: (_, { key }, needs) => ({ mark: needs.hashOf(key) }),
    decide: (room, { person, mark }, by) =>
      mark && memberOf(room, person)?.keeper === by
        ? [{ type: 'keyNoted', key: { mark, person, device: null } }]
        : refuse('notYours'),
  },
  answerClaim: { who: 'host', decide: (room, { device, agreed }) => answerClaim(room, device, agreed) },
  letBack: {
    who: 'host',
    decide: (room, { person }) => (isKeptOut(room, person) ? [{ type: 'letBack', person }] : refuse('noSuchPerson')),
  },
  renewLinks: {
    who: 'host',
    cost: 8,
    needsLinks: true,
    prepare: async ({ audienceCode }, _, needs) => ({
      links: await needs.reserveLinks(),
      audienceCode: audienceCode ? await needs.reserveAudienceCode() : undefined,
      screens: needs.screens(),
    }),
    decide({ keeping }, { links = null, audienceCode, screens = [] }, by, { random }) {
      // A kept room's link is in people's calendars, so it is not for whoever came first to end.
      if (keeping && keeping.owner !== by) return refuse('notOwner');
      return [
        { type: 'linked', links },
        { type: 'keysRevoked' },
        ...screens.map((person) => ({ type: 'screenAdmitted', person }) as const),
        ...(keeping ? [keptBy(by, random)] : []),
        ...linkAudience(audienceCode),
      ];
    },
  },
};

export const access: Feature<AccessState, AccessEvent> = {
  routes,
  checkpointed: ['links'],
  shares: {
    state: {
      links: INSIDE,
      seatKeys: MEMBERS,
      renewed: MEMBERS,
      banned: HOST,
      removed: HOST,
      keptOut: HOST,
      screens: HOST,
      claims: HOST,
    },
    events: {
      linked: INSIDE,
      keyNoted: MEMBERS,
      keysRevoked: MEMBERS,
      letBack: HOST,
      keptOut: HOST,
      screenAdmitted: HOST,
      claimSet: HOST,
    },
  },
};
