import type { Repair } from '@flipnight/protocol/operator';
import { makeRecord, parseRecord } from '@flipnight/room/core/records';
import { unlessDamaged } from '@flipnight/room/core/unreadable';
import type { Reading } from './clock.ts';
import { asBytes, type Statements } from './sqlite-statements.ts';

/** What a database remembers about itself. */
export interface Notes {
  readonly clock?: Reading;
  /** Only a backup has it. */
  readonly backup?: { readonly at: number };
  /** The latest repair of damage. */
  readonly repair?: Repair;
  /** The restore that made it, and the name of the file that holds the rooms from before. */
  readonly restore?: { readonly at: number; readonly setAside: string };
}

/** One that is damaged is forgotten. */
export function readNotes({ texts }: Statements): Notes {
  const records = texts(`SELECT ${asBytes('record')} FROM notes`)();
  return Object.assign({}, ...records.map((record) => unlessDamaged(() => parseRecord(record))));
}

export function noteWriter({ change }: Statements): (notes: Notes) => void {
  const save = change('REPLACE INTO notes VALUES (?, ?)');
  return (notes) => {
    for (const [name, note] of Object.entries(notes)) if (note) save(name, makeRecord({ [name]: note }));
  };
}
