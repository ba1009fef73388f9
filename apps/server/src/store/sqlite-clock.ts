import { jumpCounter } from '@flipnight/room/core/jumps';
import type { StoreClock } from '@flipnight/room/hosting/platform';
import { type Reading, type Sources, trustedClock } from './clock.ts';

import { noteWriter, readNotes } from './sqlite-notes.ts';
import type { Statements } from './sqlite-statements.ts';

/** The machine's clock, which is remembered from one run to the next. */
export function sqliteClock(statements: Statements, sources: Sources): StoreClock & { save(): void } {
  const save = noteWriter(statements);
  const [lastBeat] = statements.query<number>('SELECT at FROM nodes ORDER BY at DESC LIMIT 1')();
  // A file with no reading has only its beats to go by.
  const fromBeat = (trusted: number): Reading => ({ trusted, uptime: 0, standing: 0, since: 0, setForward: 0 });
  const clock = trustedClock(sources, readNotes(statements).clock ?? (lastBeat ? fromBeat(lastBeat) : undefined));
  // Never behind the trusted time, or a room that was used under a slow clock would expire once that was put right.
  const now = (): number => Math.max(clock.trusted(), sources.wall());
  return {
    now,
    trusted: clock.trusted,
    jumps: { total: jumpCounter(now, sources.steady), setForward: clock.setForward },
    save: () => save({ clock: clock.reading() }),
  };
}
