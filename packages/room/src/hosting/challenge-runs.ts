// A challenge and each of its runs are rooms of their own, so no step that touches two is atomic. Each can be done again instead.

import { type Challenge, type Entry, entryOf } from '@flipnight/protocol/challenge/state';
import { parseReplayId } from '@flipnight/protocol/history/replay-id';
import type { Outcome, Refused } from '@flipnight/protocol/messages';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { isRefusal, refuse } from '@flipnight/rules/game';
import { type Ghost, PAR, type Trace } from '@flipnight/rules/run';
import type { Pass } from '../access/pass.ts';
import { keyOf, personOf } from '../access/seat-keys.ts';
import { dealOf, runIdOf } from '../challenge/deals.ts';
import { fieldOf } from '../challenge/standings.ts';
import type { ChallengeRoom } from '../challenge/view.ts';
import { loadRoom } from '../core/records.ts';
import { unlessUnreadable } from '../core/unreadable.ts';
import { openRun, runsOf, traceIn } from '../run/opening.ts';
import type { LiveRoom } from './live-room.ts';
import { createRoom } from './opening.ts';
import type { Rooms } from './rooms.ts';

/** Null if the run is unfinished, gone or damaged. */
export async function traceOf({ platform }: Rooms, challenge: Challenge, entry: Entry): Promise<Trace | null> {
  const room = await loadRoom(platform.store, runIdOf(challenge, entry)).catch(unlessUnreadable);
  return room ? traceIn(room) : null;
}

async function ghostsFor(rooms: Rooms, challenge: Challenge, day: string): Promise<Ghost[]> {
  const { most, move } = runsOf(challenge.game).ghosts;
  const found = await Promise.all(
    fieldOf(challenge, day, most).map(async (entry) => {
      const trace = move ? await traceOf(rooms, challenge, entry) : { splits: entry.splits, trails: [] };
      return trace ? [{ ...trace, id: entry.person }] : [];
    }),
  );
  const par = challenge.pars[day];
  return found.flat().length > 0 || !par ? found.flat() : [{ ...par, id: PAR }];
}

/** The event that puts a run's result on its challenge's list, if that still lacks it. */
function filing({ challenge }: Room, run: Room): RoomEvent[] {
  const whose = { person: run.host, day: run.run?.day ?? '' };
  const entry = challenge && entryOf(challenge, whose);
  const splits = traceIn(run)?.splits;
  const replayKey = parseReplayId(run.match?.replay ?? '')?.key ?? '';
  return entry && splits && !entry.splits && !entry.isRemoved
    ? [{ type: 'entryFinished', ...whose, splits, replayKey }]
    : [];
}

/** Does nothing for a room that is no finished run of a challenge, or whose result is on the list already. */
export async function fileRun(rooms: Rooms, run: Room): Promise<Outcome | null> {
  if (!run.run?.challenge || !run.match?.result) return null;
  const live = await rooms.open(run.run.challenge);
  if (isRefusal(live) || filing(live.room, run).length === 0) return isRefusal(live) ? live : null;
  await live.sync();
  return live.run((room) => filing(room, run));
}

/** Makes the room of an unfinished entry if it has none yet, and files its result if it has one by now. */
export async function settleEntry(rooms: Rooms, { id: from, challenge }: ChallengeRoom, entry: Entry): Promise<void> {
  const { store } = rooms.platform;
  const id = runIdOf(challenge, entry);
  const run = await loadRoom(store, id).catch(unlessUnreadable);
  if (run?.seq === 0) {
    const { game } = challenge;
    const { day, person } = entry;
    const opening = {
      game,
      day,
      challenge: from,
      deal: dealOf(challenge, day),
      ghosts: await ghostsFor(rooms, challenge, day),
    };
    await createRoom(id, () => openRun(id, person, opening), rooms.services);
  } else if (run) await fileRun(rooms, run);
}

/** Why a run may not be played or watched, if its challenge has gone or has removed it. Null for any other room. */
export async function whyWithdrawn(rooms: Rooms, { run, host }: Room): Promise<Refused | null> {
  const live = run?.challenge ? await rooms.open(run.challenge) : null;
  if (!live || isRefusal(live)) return live;
  const { challenge } = live.room;
  return challenge && entryOf(challenge, { person: host, day: run?.day ?? '' })?.isRemoved ? refuse('noRoom') : null;
}

/** Lets a run's own player into its room, and nobody else. */
export async function enterRun(
  rooms: Rooms,
  id: string,
  secret: string,
): Promise<{ live: LiveRoom; pass: Pass } | Refused> {
  const { digest, store } = rooms.platform;
  const live = (await store.snapshot(id)) ? await rooms.open(id) : refuse('noRoom');
  if (isRefusal(live)) return live;
  const key = keyOf(digest, secret, live.room.run?.challenge ?? '');
  const person = personOf(digest, key);
  if (person !== live.room.host) return refuse('noRoom');
  const bar = await whyWithdrawn(rooms, live.room);
  if (bar) return bar;
  return { live, pass: { as: 'member', link: '', device: person, seat: person, person, key, keys: [] } };
}

/** Gives what to call at each beat with each room in memory, so that a run is filed though its player has gone. */
export function runFiler(rooms: Rooms): (live: LiveRoom) => void {
  const filed = new WeakSet<LiveRoom>();
  return (live) => {
    if (!live.room.run || !live.room.match?.result || filed.has(live)) return;
    filed.add(live);
    void fileRun(rooms, live.room)
      .catch((error) => rooms.explain(error))
      .then((outcome) => outcome && isRefusal(outcome) && outcome.refused !== 'noRoom' && filed.delete(live));
  };
}
