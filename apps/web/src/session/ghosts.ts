import type { PersonId, Player } from '@flipnight/protocol/people/state';
import type { Room } from '@flipnight/protocol/room';
import { PAR } from '@flipnight/rules/run';
import { createContext, use } from 'react';
import { usePartyWords } from '../words/party/words.ts';

// A run holds no names, so that one which is struck or changed is so everywhere. The page puts them in.

/** A challenge's people. */
export const RivalsContext = createContext<readonly Player[]>([]);

const GREY = 11;
const [ROCKET, GHOST] = [10, 11];

/** Gives who an id stands for. Somebody who has been removed is only a ghost. */
export function useRivals(): (id: PersonId) => Player {
  const people = use(RivalsContext);
  const w = usePartyWords();
  return (id) =>
    id === PAR
      ? { id, name: w.apart.par, colour: GREY, picture: ROCKET, bot: 3 }
      : (people.find((person) => person.id === id) ?? { id, name: '', colour: GREY, picture: GHOST, bot: null });
}

export const playedBy =
  ({ name, colour, picture }: Pick<Player, 'name' | 'colour' | 'picture'>) =>
  <Holder extends Pick<Room, 'match'>>(holder: Holder): Holder => ({
    ...holder,
    match: holder.match && {
      ...holder.match,
      players: holder.match.players.map((player) => ({ ...player, name, colour, picture })),
    },
  });
