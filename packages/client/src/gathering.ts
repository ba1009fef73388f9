import type { Timers } from '@flipnight/protocol/timers';
import type { WireCommit } from '@flipnight/protocol/wire';
import type { ClientState } from './state.ts';

/** Up to this many players, every move is shown as it comes. */
const MOST_UNGATHERED = 8;
const GATHER_MS = 200;

/**
 * A big race makes a hundred moves a second, and a phone cannot draw each. Other people's plain moves are gathered
 * and followed together. Anything else, a player's own move included, goes through at once, with those before it.
 */
export function gathering(
  timers: Timers,
  state: () => ClientState,
  follow: (commits: readonly WireCommit[]) => void,
): (commits: readonly WireCommit[]) => void {
  let waiting: WireCommit[] = [];
  let cancel: (() => void) | null = null;
  function flush(): void {
    const commits = waiting;
    cancel?.();
    [waiting, cancel] = [[], null];
    follow(commits);
  }
  return (commits) => {
    const { room, pending } = state();
    waiting.push(...commits);
    const canWait = (sent: WireCommit): boolean => !('seq' in sent) && !pending.some(({ id }) => id === sent[2]);
    if ((room?.match?.players.length ?? 0) > MOST_UNGATHERED && commits.every(canWait))
      cancel ??= timers.after(GATHER_MS, flush);
    else flush();
  };
}
