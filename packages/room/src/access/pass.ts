import { isKeptOut } from '@flipnight/protocol/access/state';
import type { RefusalCode } from '@flipnight/protocol/messages';
import { identityOf } from '@flipnight/protocol/people/identity';
import { memberOf } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import type { Identity } from './seat-keys.ts';

/** On what footing a connection is in a room. A big screen is a watcher that knows the code, and may show it. */
export interface Pass extends Identity {
  readonly as: 'member' | 'screen' | 'watcher';
  readonly link: string;
}

/** A lock, a renewal and the limit on guesses are for strangers. */
export const isKnown = (room: Room, { as, person, device }: Pass): boolean =>
  memberOf(room, person) !== undefined || (as === 'screen' && room.screens.includes(device));

/** Why a connection that is in a room may not stay, if it may not. A big screen that is connected outlasts a renewal. */
export function whyPutOut(room: Room, pass: Pass): RefusalCode | null {
  const { as, person, device, link } = pass;
  if (room.isDeleted) return 'noRoom';
  if (room.banned.includes(person) || isKeptOut(room, device)) return 'removed';
  if (as === 'member' && identityOf(room, pass.seat) !== person) return 'merged';
  if (as === 'member') return memberOf(room, person) ? null : 'left';
  if (as === 'screen') return null;
  return link === room.links?.watch || link === room.audienceCode ? null : 'linkRenewed';
}
