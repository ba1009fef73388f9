import { type ReplayLink, replayLink } from '@flipnight/client/replay-link';
import { type RoomClient, roomClient } from '@flipnight/client/room-client';
import type { RefusalCode } from '@flipnight/protocol/messages';
import type { RoomEvent } from '@flipnight/protocol/room';
import { fetchReplay } from './replays.ts';

type Started = Extract<RoomEvent, { type: 'started' }>;

/** A client that follows a finished game, or else why there is none. `dress` puts a name into a run. */
export async function openReplay(
  id: string,
  dress = (started: Started): Started => started,
): Promise<{ readonly link: ReplayLink; readonly client: RoomClient } | RefusalCode> {
  const replay = await fetchReplay(id);
  if (typeof replay === 'string') return replay;
  const commits = replay.commits.map((commit) => ({
    ...commit,
    events: commit.events.map((event) => (event.type === 'started' ? dress(event) : event)),
  }));
  const link = replayLink({ commits }, id);
  const client = roomClient(link);
  await client.visit();
  return { link, client };
}
