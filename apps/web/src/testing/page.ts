// Just enough of a page for modules that look at one as they load.
import { vi } from 'vitest';

const storage = () => {
  const items = new Map();
  return {
    getItem: (name) => items.get(name) ?? null,
    setItem: (name, text) => items.set(name, text),
    removeItem: (name) => items.delete(name),
    clear: () => items.clear(),
  };
};
const events = new EventTarget();
vi.stubGlobal('localStorage', storage());
vi.stubGlobal('sessionStorage', storage());
vi.stubGlobal('addEventListener', events.addEventListener.bind(events));
vi.stubGlobal('dispatchEvent', events.dispatchEvent.bind(events));
vi.stubGlobal('matchMedia', () => ({ matches: false }));
vi.stubGlobal('document', { querySelector: () => null, addEventListener() {} });

const { en: first } = await import('../words/en.ts');
const { en: party } = await import('../words/party/en.ts');

export const w = { ...first, ...party };
export const playersNamed = (...names) =>
  names.map((name, colour) => ({ id: name, name, colour, picture: 0, bot: null }));
