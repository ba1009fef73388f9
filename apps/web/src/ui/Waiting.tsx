import type { ReactNode } from 'react';
import { useWords } from '../words/words.ts';

export function Waiting(): ReactNode {
  return (
    <main className="page centred" aria-busy="true">
      <h1 className="soft">{useWords().loading}</h1>
    </main>
  );
}
