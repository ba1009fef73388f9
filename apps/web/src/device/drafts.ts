import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';

/** More than a full table's hands. The oldest go first. */
const MOST_KEPT = 100;

interface Kept {
  readonly drafts: readonly (readonly [key: string, draft: unknown])[];
}

const useDrafts = create(
  persist((): Kept => ({ drafts: [] }), { name: 'flipnight.drafts', storage: createJSONStorage(() => sessionStorage) }),
);

/** What somebody has entered and not yet sent. It outlasts its form, and a reload. Null clears it. */
export function useKeptDraft<Draft>(key: string): [Draft | null, (draft: Draft | null) => void] {
  const kept = useDrafts(({ drafts }) => drafts.find(([of]) => of === key)?.[1] ?? null);
  const keep = (draft: Draft | null): void =>
    void useDrafts.setState(({ drafts }) => ({
      drafts: [...drafts.filter(([of]) => of !== key), ...(draft === null ? [] : [[key, draft] as const])].slice(
        -MOST_KEPT,
      ),
    }));
  return [kept as Draft | null, keep];
}

/** Once it has been sent, unless more has been typed meanwhile. */
export const clearDraft = (key: string, sent: string): void =>
  void useDrafts.setState(({ drafts }) => ({ drafts: drafts.filter(([of, draft]) => of !== key || draft !== sent) }));
