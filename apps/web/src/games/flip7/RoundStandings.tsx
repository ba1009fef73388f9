import type { Player } from '@flipnight/protocol/room';
import type { State } from '@flipnight/rules/flip7/state';
import { item } from '@flipnight/rules/lists';
import type { ReactNode } from 'react';
import { Standings } from '../../ui/Standings.tsx';
import { useWords } from './words/words.ts';

/** Between rounds. */
export function RoundStandings({
  state,
  players,
  ...layout
}: {
  readonly state: Pick<State, 'rounds' | 'totals'>;
  readonly players: readonly Player[];
  readonly rows: number;
  readonly columns?: number;
  readonly me?: string;
}): ReactNode {
  const entries = players.map((player, seat) => {
    const after = item(state.totals, seat);
    return { player, after, before: after - (state.rounds.at(-1)?.[seat] ?? 0) };
  });
  return <Standings label={useWords().show.standings} entries={entries} {...layout} />;
}
