import { alteredServer } from '@flipnight/harness/processes';

/** A copy of the server that acknowledges first and writes a moment later. A chaos run must catch it out. */
export const acknowledgingFirst = (): string[] =>
  alteredServer(
    /if \(!await (this\.#log\.append\(.*?, checkpoint\))\) return false;/,
    'if (before.seq === 0) await $1; else setTimeout(() => $1.catch(() => {}), 100);',
  );
