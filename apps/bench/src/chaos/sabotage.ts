import { alteredRelease } from '@flipnight/harness/processes';

/** A copy of the server that acknowledges first and writes a moment later. A chaos run must catch it out. */
export const acknowledgingFirst = (): string[] =>
  alteredRelease('dist/server/main.js', (code) =>
    code.replace(
      /if \(!await (this\.#store\.append\(.*?, checkpoint\))\) return false;/,
      'setTimeout(() => $1.catch(() => {}), 100);',
    ),
  );
