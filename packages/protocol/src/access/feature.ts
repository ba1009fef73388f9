import type { Feature } from '../feature.ts';
import { LIMITS } from '../limits.ts';
import type { NightEvent } from '../night/state.ts';
import type { PeopleEvent } from '../people/state.ts';
import type { AccessEvent, AccessState } from './state.ts';

export const access: Feature<AccessState, AccessEvent, AccessState, PeopleEvent | NightEvent> = {
  blank: { links: null, banned: [], removed: [], keptOut: [], screens: [], seatKeys: [], renewed: false, claims: [] },
  changes: {
    linked: (_, { links }) => ({ links }),
    letBack: ({ banned, keptOut }, { person }) => ({
      banned: banned.filter((id) => id !== person),
      keptOut: keptOut.filter((id) => id !== person),
    }),
    keptOut: ({ keptOut }, { devices }) => ({ keptOut: [...keptOut, ...devices].slice(-LIMITS.banned) }),
    screenAdmitted: ({ screens }, { person }) => ({ screens: [...screens, person].slice(-LIMITS.screens) }),
    keyNoted({ seatKeys }, { key }) {
      const theirs = seatKeys.filter(({ person }) => person === key.person);
      const oldest = theirs.length >= LIMITS.keysEach ? theirs[0] : undefined;
      return { seatKeys: [...seatKeys.filter((other) => other !== oldest), key].slice(-LIMITS.keys) };
    },
    keysRevoked: ({ seatKeys }) => ({
      renewed: true,
      screens: [],
      seatKeys: seatKeys.filter(({ device }) => device !== null),
    }),
    claimSet: ({ claims }, { device, claim }) => ({
      claims: [...claims.filter((other) => other.device !== device), ...(claim ? [claim] : [])].slice(-LIMITS.claims),
    }),
  },
  hears: {
    removed: (room, { person, banned, was }) => ({
      ...(banned && { banned: [...room.banned, person].slice(-LIMITS.banned) }),
      ...(was && { removed: [...room.removed, was].slice(-LIMITS.removalsListed) }),
    }),
    nightBegan: (_, { afterGap }) => (afterGap ? { claims: [] } : {}),
  },
};
