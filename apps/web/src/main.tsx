import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { useMemory } from './device/memory.ts';
import { recoverSecret } from './device/secret.ts';
import './ui/base.css';
import { App } from './app/App.tsx';
import { reloadWhenServed } from './device/release.ts';
import { unlockAudioOnTap } from './ui/audio.ts';
import { keepFocus } from './ui/focus.ts';
import { countEveryTap } from './ui/taps.ts';
import { loadWords } from './words/words.ts';

addEventListener('vite:preloadError', reloadWhenServed);

const root = document.getElementById('root');
// `old-browser.js` has filled it with a sentence if this browser will not do.
if (root && !root.hasChildNodes()) {
  keepFocus(root);
  countEveryTap(root);
  unlockAudioOnTap();
  const sizeText = (): unknown =>
    Object.assign(document.documentElement.dataset, { large: useMemory.getState().largeText });
  sizeText();
  useMemory.subscribe(({ largeText }, before) => largeText !== before.largeText && sizeText());
  Promise.all([loadWords(), recoverSecret()]).finally(() =>
    // React's own report of an error that it has got past leaves out what the error was.
    createRoot(root, { onRecoverableError: (error) => console.error((error as Error).cause ?? error) }).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
