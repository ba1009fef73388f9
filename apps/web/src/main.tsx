import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './app/App.tsx';
import { reloadOnce } from './device/release.ts';
import { unlockAudioOnTap } from './ui/audio.ts';
import { keepFocus } from './ui/focus.ts';
import { countEveryTap } from './ui/taps.ts';
import { loadWords } from './words/words.ts';

// A script that has gone missing means that a new version has been deployed.
addEventListener('vite:preloadError', () => reloadOnce('scripts'));

const root = document.getElementById('root');
// `old-browser.js` has filled it with a sentence if this browser will not do.
if (root && !root.hasChildNodes()) {
  keepFocus(root);
  countEveryTap(root);
  unlockAudioOnTap();
  loadWords().finally(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
