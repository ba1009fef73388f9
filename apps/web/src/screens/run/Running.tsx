import type { ReactNode } from 'react';
import { Game } from '../match/Game.tsx';
import { useWakeLock } from '../parts/attention.ts';

/** The ordinary table, with an ending of the run's own. */
export function Running({ ending }: { readonly ending: ReactNode }): ReactNode {
  useWakeLock();
  return <Game ending={ending} />;
}
