import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** What the page needs from `public`. */
const PUBLIC = ['old-browser.js', 'manifest.webmanifest', 'icon.svg', 'icon-192.png'];

/** Writes the service worker, with the list of this release's files. */
export const serviceWorker: Plugin = {
  name: 'service-worker',
  writeBundle({ dir = '' }) {
    const assets = readdirSync(join(dir, 'assets')).filter((name) => !/\.(gz|br)$/.test(name));
    const files = [...PUBLIC, ...assets.map((name) => `assets/${name}`)];
    const release = createHash('sha256');
    for (const file of ['index.html', ...files]) release.update(readFileSync(join(dir, file)));
    const worker = readFileSync(new URL('worker.js', import.meta.url), 'utf8')
      .replace('{{release}}', release.digest('hex').slice(0, 12))
      .replace('{{files}}', JSON.stringify(files));
    writeFileSync(join(dir, 'worker.js'), worker);
  },
};
