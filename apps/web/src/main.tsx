import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import './ui/base.css';
import { App } from './App.tsx';
import { reloadOnce } from './connection/build.ts';
import { keepFocus } from './ui/focus.ts';
import { loadWords } from './words/words.ts';

// A script that has gone missing means that a new version has been deployed.
addEventListener('vite:preloadError', () => reloadOnce('scripts'));

const root = document.getElementById('root');
if (root) {
  keepFocus(root);
  loadWords().finally(() =>
    createRoot(root).render(
      <StrictMode>
        <App />
      </StrictMode>,
    ),
  );
}
