import { isDeepStrictEqual } from 'node:util';
import { apply } from '@flipnight/protocol/apply';
import { BLANK_ROOM, type Commit } from '@flipnight/protocol/room';
import { sum } from '@flipnight/rules/lists';
import type { ChaosPlayer } from './player.ts';

export interface Findings {
  readonly acknowledged: number;
  readonly lost: number;
  readonly doubled: number;
  readonly diverged: number;
  readonly games: number;
}

/** Holds what one room's players wrote down against the log that the store ends up with. */
export function audit(players: readonly ChaosPlayer[], log: readonly Commit[]): Findings {
  const commands = log.flatMap(({ by, id }) => (id ? [`${by} ${id}`] : []));
  const receipts = players.flatMap(({ client, acknowledged }) => [
    ...new Map(acknowledged.map(({ id, seq }) => [`${id} ${seq}`, { by: client.you, id, seq }])).values(),
  ]);
  const strayings = players.map(({ client, seen, contradictions }) => {
    const unlike = [...seen.values()].filter((commit) => !isDeepStrictEqual(commit, log[commit.seq - 1]));
    return (
      contradictions +
      unlike.length +
      Number(!isDeepStrictEqual(client.room, log.slice(0, client.room.seq).reduce(apply, BLANK_ROOM)))
    );
  });
  return {
    acknowledged: receipts.length,
    lost: receipts.filter(({ by, id, seq }) => log[seq - 1]?.by !== by || log[seq - 1]?.id !== id).length,
    doubled: commands.length - new Set(commands).size,
    diverged: sum(strayings),
    games: log.filter(({ events }) => events.some(({ type }) => type === 'finished')).length,
  };
}
