import type { Player } from '@flipnight/protocol/people/state';
import { isAway, memberOf } from '@flipnight/protocol/people/state';
import type { Seat } from '@flipnight/rules/game';
import { indexesWhere } from '@flipnight/rules/lists';
import { useClient, useRoom } from '../../session/client.ts';

/** The seats whose players are not here, and for whom the game will play safe. */
export function useAway(players: readonly Player[]): readonly Seat[] {
  const isReplay = useClient().link === 'replay';
  const listed = useRoom((room) =>
    indexesWhere(players, ({ id, bot }) => {
      const person = memberOf(room, id);
      return !isReplay && !bot && (!person || isAway(person));
    }).join(),
  );
  return listed ? listed.split(',').map(Number) : [];
}
