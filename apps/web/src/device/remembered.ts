import { create, type StoreApi, type UseBoundStore } from 'zustand';
import { upgradeBrowser } from './upgrade.ts';

upgradeBrowser();

/** Some things that the browser remembers. Each has an entry of its own, so that two tabs never write over each other's. */
export function remembered<Things extends object>(
  fresh: Things,
): { use: UseBoundStore<StoreApi<Things>>; remember(changes: Partial<Things>): void } {
  function recall(): Things {
    const entries = Object.entries(fresh).map(([name, fallback]) => {
      try {
        const stored: unknown = JSON.parse(localStorage.getItem(`flipnight.${name}`) ?? 'null');
        return [name, stored !== null && (fallback === null || typeof stored === typeof fallback) ? stored : fallback];
      } catch {
        return [name, fallback];
      }
    });
    return Object.fromEntries(entries);
  }
  const use = create<Things>(recall);
  addEventListener('storage', () => use.setState(recall()));
  return {
    use,
    remember(changes) {
      use.setState(changes);
      try {
        for (const [name, value] of Object.entries(changes))
          localStorage.setItem(`flipnight.${name}`, JSON.stringify(value));
      } catch {
        // Storage is blocked or full. Everything still works until the page is closed.
      }
    },
  };
}
