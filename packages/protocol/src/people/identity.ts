import type { HistoryState, Merge } from '../history/state.ts';
import type { PeopleState, PersonId, Player } from './state.ts';
import { playerOf } from './state.ts';

// Who somebody is. Every table, screen and pass asks here.

/** The entry that a merge retires, and the one that carries on for both. */
export const endsOf = ({ from, into, keepsFrom }: Merge): { readonly retired: PersonId; readonly kept: PersonId } =>
  keepsFrom ? { retired: into, kept: from } : { retired: from, kept: into };

export const identityOf = ({ merges }: Pick<HistoryState, 'merges'>, id: PersonId): PersonId =>
  merges.map(endsOf).reduce((now, { retired, kept }) => (now === retired ? kept : now), id);

export const isMergedAway = (room: Pick<HistoryState, 'merges'>, id: PersonId): boolean => identityOf(room, id) !== id;

export type Identities = Pick<HistoryState, 'merges'> & Pick<PeopleState, 'people'>;

/** Somebody who once played, as they are known now. */
export function whoIs(room: Identities, player: Player): Player {
  const id = identityOf(room, player.id);
  return playerOf(room.people.find((person) => person.id === id) ?? { ...player, id });
}

/** Whose room it is: a kept room's owner, or else the host, whoever may be standing in for them. */
export const ownerOf = (room: Pick<HistoryState, 'keeping' | 'merges'> & PeopleState): PersonId =>
  identityOf(room, room.keeping?.owner ?? room.standsInFor ?? room.host);
