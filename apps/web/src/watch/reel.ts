import { apply } from '@flipnight/protocol/apply';
import { gameTime } from '@flipnight/protocol/questions';
import { BLANK_ROOM, type Commit, type Room } from '@flipnight/protocol/room';

export interface Frame {
  readonly room: Room;
  readonly commit: Commit;
  /** On the game's clock, which leaves out pauses. */
  readonly at: number;
}

/** Every state that the game went through. Frames share whatever did not change, so they take little room. */
export function makeReel(commits: readonly Commit[]): Frame[] {
  let room = BLANK_ROOM;
  return commits.flatMap((commit) => {
    room = apply(room, commit);
    const isSeen = commit.events.some(({ type }) => type !== 'clockSet');
    return room.match && isSeen ? [{ room, commit, at: gameTime(room.match.clock, commit.at) }] : [];
  });
}
