import { crc32, gunzipSync } from 'node:zlib';
import { makeRecord, parseRecord } from '@flipnight/room/core/records';
import { Unreadable } from '@flipnight/room/core/unreadable';
import type { ReplayEntry, StoredReplay } from './store.ts';

// A replay's entry is stored as a record, which holds a checksum of the replay and of whose it is.

const checksumOf = (room: string, data: Buffer): number => crc32(data, crc32(room));

export const entryRecord = (room: string, { entry, data }: StoredReplay): string =>
  makeRecord({ ...entry, checksum: checksumOf(room, data) });

/** Formats 2 and 3 stored bare JSON, with no checksum. */
const parse = (text: string): Record<string, unknown> => parseRecord(text.startsWith('{') ? `3:${text}` : text);

export function parseEntry(text: string): ReplayEntry {
  const { checksum: _, ...entry } = parse(text);
  return entry as unknown as ReplayEntry;
}

function unpacks(data: Buffer): boolean {
  try {
    return gunzipSync(data).length > 0;
  } catch {
    return false;
  }
}

export function checkedReplay(room: string, text: string, data: Buffer): StoredReplay {
  const { checksum } = parse(text);
  if (checksum === undefined ? unpacks(data) : checksum === checksumOf(room, data))
    return { entry: parseEntry(text), data };
  throw new Unreadable('damaged', 'A replay does not match its checksum');
}
