// What each visitor is sent. A message is made once for all who get the same.

import { makeCompactCommits } from '@flipnight/protocol/compact';
import type { Message } from '@flipnight/protocol/messages';
import type { Commit, Room } from '@flipnight/protocol/room';
import type { Pass } from '../access/pass.ts';
import { type Extras, type Reader, shownCommits, shownExtra, shownRoom } from '../core/exit.ts';
import { FEATURES } from '../features.ts';
import type { MessageFor } from './broadcast.ts';

export interface Recipient {
  readonly pass: Pass;
  readonly isCompact: boolean;
}

export type Told = 'tally' | 'audience' | 'cheers' | 'trouble';

export const readerOf = ({ host }: Room, { as, person }: Pass): Reader =>
  as === 'member' && person === host ? 'host' : as;

function once<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

export function commitMessages(room: Room, commits: readonly Commit[]): MessageFor<Recipient> {
  const shownTo = once((reader: Reader) => shownCommits(FEATURES, reader, commits, room));
  const formsOf = once((shown: readonly Commit[]) =>
    once((form: 'plain' | 'compact' | 'withIds'): Message => {
      const content = form !== 'plain' && makeCompactCommits(room, shown, form === 'withIds');
      return content
        ? { name: 'c', content }
        : form === 'plain'
          ? { name: 'commits', content: shown }
          : formsOf(shown)('plain');
    }),
  ) as (shown: readonly Commit[]) => (form: 'plain' | 'compact' | 'withIds') => Message;
  return ({ pass, isCompact }) => {
    // Only whoever sent a command has any use for its id.
    const form = !isCompact ? 'plain' : commits.some(({ by }) => by === pass.person) ? 'withIds' : 'compact';
    return formsOf(shownTo(readerOf(room, pass)))(form);
  };
}

export function snapshotMessages(room: Room): MessageFor<Recipient> {
  const messageOf = once(
    (reader: Reader): Message => ({ name: 'snapshot', content: shownRoom(FEATURES, reader, room) }),
  );
  return ({ pass }) => messageOf(readerOf(room, pass));
}

export function extraMessages<Name extends Told>(room: Room, name: Name, whole: Extras[Name]): MessageFor<Recipient> {
  const messageOf = once((reader: Reader) => {
    const content = shownExtra(FEATURES, reader, name, whole, room);
    return content === undefined ? undefined : ({ name, content } as Message);
  });
  return ({ pass }) => messageOf(readerOf(room, pass));
}
