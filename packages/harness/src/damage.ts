import { closeSync, openSync, readFileSync, writeFileSync, writeSync } from 'node:fs';

export const PAGE_BYTES = 4096;

/** Pages are counted from 1, as SQLite does. */
export function zeroPage(file: string, page: number): void {
  const handle = openSync(file, 'r+');
  writeSync(handle, Buffer.alloc(PAGE_BYTES), 0, PAGE_BYTES, (page - 1) * PAGE_BYTES);
  closeSync(handle);
}

export function flipBit(file: string, bit: number): void {
  const bytes = readFileSync(file);
  const at = Math.floor(bit / 8);
  bytes.writeUInt8(bytes.readUInt8(at) ^ (1 << (bit % 8)), at);
  writeFileSync(file, bytes);
}

/** Changes a text wherever a file has it, as damage that SQLite itself cannot notice. */
export function overwrite(file: string, text: string, other: string): void {
  const bytes = readFileSync(file, 'latin1');
  if (!bytes.includes(text)) throw new Error(`${file} does not hold ${text}`);
  writeFileSync(file, bytes.replaceAll(text, other), 'latin1');
}
