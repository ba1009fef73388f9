import { apply } from '@flipnight/protocol/apply';
import { parseReplayId } from '@flipnight/protocol/history/replay-id';
import type { Clock } from '@flipnight/protocol/match/state';
import { gameTime } from '@flipnight/protocol/match/state';
import type { Replay, Welcome } from '@flipnight/protocol/messages';
import type { Room, RoomEvent } from '@flipnight/protocol/room';
import { BLANK_ROOM } from '@flipnight/protocol/room';
import type { Link, LinkListener } from './link.ts';

/** Nobody knows of a replay's reader. */
const UNSEEN: Omit<Welcome, 'room' | 'now'> = {
  you: null,
  key: null,
  device: '',
  trouble: null,
  audience: { watchers: 0, ids: [] },
  site: null,
};

interface Frame {
  readonly before: Room;
  readonly events: readonly RoomEvent[];
  /** On the game's clock, which leaves out pauses. */
  readonly at: number;
}

export interface ReplayLink extends Link {
  /** The time of each frame. */
  readonly times: readonly number[];
  /** Shows a frame, with the game's clock running on from it or stopped at it. */
  seek(frame: number, isRunning: boolean): void;
}

/** Every state that the game went through. Frames share whatever did not change, so they take little room. */
function framesOf({ commits }: Replay, id: string): Frame[] {
  // From these the game's end works out the replay's own id.
  const { room: roomId = '', key: replayKey = '' } = parseReplayId(id) ?? {};
  let room = { ...BLANK_ROOM, id: roomId };
  return commits.flatMap((commit) => {
    const before = room;
    room = apply(room, commit);
    const events = commit.events
      .filter(({ type }) => type !== 'clockSet')
      .map((event) => (event.type === 'finished' ? { ...event, replayKey } : event));
    return room.match && events.length ? [{ before, events, at: gameTime(room.match.clock, commit.at) }] : [];
  });
}

/** A link to a finished game, which a client follows as it would a live one. */
export function replayLink(replay: Replay, id: string, now = (): number => performance.now()): ReplayLink {
  const frames = framesOf(replay, id);
  let listener: LinkListener | null = null;
  let shown = -1;
  let seq = 0;
  let room = BLANK_ROOM;

  return {
    is: 'replay',
    times: frames.map(({ at }) => at),
    get isUp() {
      return listener !== null;
    },
    open(opener) {
      listener = opener;
      opener.up();
    },
    close() {
      listener = null;
    },
    ask: async (name) => ({ ...(name !== 'clock' && { ...UNSEEN, room }), now: now() }) as never,
    send: ({ id }, answer) => (answer ?? listener?.answer)?.({ id, refused: 'watching' }),
    seek(index, isRunning) {
      const frame = frames[index];
      if (!frame) return;
      if (shown < 0 || (index !== shown && index !== shown + 1)) {
        room = { ...frame.before, seq: ++seq };
        listener?.snapshot(room);
      }
      const clock: Clock = isRunning ? { is: 'running', behind: now() - frame.at } : { is: 'stopped', at: frame.at };
      const events = [...(index === shown ? [] : frame.events), { type: 'clockSet', clock } as const];
      const commit = { seq: ++seq, at: now(), events };
      shown = index;
      room = apply(room, commit);
      listener?.commits([commit]);
    },
  };
}
