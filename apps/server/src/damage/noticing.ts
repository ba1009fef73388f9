import { checkRecord } from '@flipnight/room/core/records';
import { isDamage } from '../store/sqlite-statements.ts';
import type { Store } from '../store/store.ts';

/** A store that says when it meets damage. Whoever asked is told only that the store is down, and asks again. */
export function noticingDamage(store: Store, noticed: () => void): Store {
  function report(error: unknown): never {
    if (!isDamage(error)) throw error;
    noticed();
    throw new Error(`The database is damaged: ${(error as Error).message}`);
  }
  const watched =
    <Args extends unknown[], Value>(call: (...args: Args) => Promise<Value>, check?: (value: Value) => Value) =>
    (...args: Args): Promise<Value> =>
      (check ? call(...args).then(check) : call(...args)).catch(report);
  return {
    ...store,
    read: watched(store.read, (records) => records.map(checkRecord)),
    snapshot: watched(store.snapshot, (record) => record && checkRecord(record)),
    append: watched(store.append),
    reserve: watched(store.reserve),
    resolve: watched(store.resolve),
    rooms: watched(store.rooms),
    beat: watched(store.beat),
    lost: watched(store.lost),
    expire: watched(store.expire),
    replays: watched(store.replays),
    replay: watched(store.replay),
    putReplay: watched(store.putReplay),
    dropReplay: watched(store.dropReplay),
    replace: watched(store.replace),
    trim: watched(store.trim),
  };
}
