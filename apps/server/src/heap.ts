import { getHeapStatistics } from 'node:v8';

const MB = 2 ** 20;
/** The program itself, and the part of the heap that holds only what is short-lived. */
const RESERVED_BYTES = 96 * MB;

// Each is a few times what it holds in play, since rooms, connections and the garbage collector share one heap.
export const SOCKET_BYTES = 40_000;
export const ROOM_BYTES = 200_000;

/** How many of something this process has the memory for, up to a limit. */
export const byHeap = (most: number, bytesEach: number, heap = getHeapStatistics().heap_size_limit): number =>
  Math.min(most, Math.floor(Math.max(heap - RESERVED_BYTES, 4 * MB) / bytesEach));
