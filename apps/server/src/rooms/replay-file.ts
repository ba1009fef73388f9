import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as yieldToPlay } from 'node:timers/promises';
import { createGunzip, createGzip } from 'node:zlib';
import type { Commit, Room } from '@flipnight/protocol/room';
import { FORMAT } from '@flipnight/room/core/records';
import { upgradeCommit } from '@flipnight/room/core/upgrade';
import { asReplayed } from '@flipnight/room/hosting/replays';

// A stored replay is the very body that is served, gzipped, with a commit to a line. It is never held unpacked.

/** Changes whenever something more is struck, and with each format, which may hide more. */
export const strikesOf = ({ struck, struckNames }: Room): string =>
  `${FORMAT} ${struck.length} ${struck.at(-1)?.hash} ${struckNames.at(-1)?.seq}`;

export interface ReplayWriter {
  add(commits: readonly Commit[]): Promise<void>;
  end(): Promise<Buffer>;
  abandon(): void;
}

export function replayWriter(room: Room): ReplayWriter {
  const gzip = createGzip({ level: 9 });
  const packed = buffer(gzip);
  let lead = '{"commits":[\n';
  return {
    async add(commits) {
      const shown = commits.flatMap((commit) => asReplayed(commit, room) ?? []);
      if (shown.length === 0) return;
      const text = lead + shown.map((commit) => JSON.stringify(commit)).join(',\n');
      lead = ',\n';
      await new Promise((written) => gzip.write(text, written));
    },
    end() {
      gzip.end('\n]}');
      return packed;
    },
    abandon: () => void gzip.end(),
  };
}

export const unpacked = (data: Buffer): Readable => Readable.from([data]).compose(createGunzip());

const COMMITS_AT_ONCE = 500;

/** The same replay, less whatever has been struck since it was written. It does not say its format, so it is upgraded from the first. */
export async function restruck(data: Buffer, room: Room): Promise<Buffer> {
  const writer = replayWriter(room);
  const commits: Commit[] = [];
  for await (const line of createInterface({ input: unpacked(data) })) {
    if (line.startsWith('{"seq"')) commits.push(upgradeCommit(JSON.parse(line.replace(/,$/, '')), 1));
    if (commits.length === COMMITS_AT_ONCE) await writer.add(commits.splice(0)).then(() => yieldToPlay());
  }
  await writer.add(commits);
  return writer.end();
}
