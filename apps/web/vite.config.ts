import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { gzipAsync } from '@gfx/zopfli';
import react from '@vitejs/plugin-react';
import browserslistToEsbuild from 'browserslist-to-esbuild';
import { defineConfig, type Plugin } from 'vite';
import { basicFont } from './build/basic-font.ts';
import { keepColours } from './build/keep-colours.ts';
import { serviceWorker } from './build/service-worker.ts';

/** Compressing once, here, spares the server from doing it for each visitor. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }) {
    const assets = readdirSync(join(dir, 'assets')).filter((file) => /\.(js|css)$/.test(file));
    for (const name of ['old-browser.js', 'icon.svg', ...assets.map((file) => `assets/${file}`)]) {
      const content = readFileSync(join(dir, name));
      // Zopfli is slow, and packs a few percent tighter: worth it for what every invite link waits for.
      const packed = name.startsWith('assets/index-')
        ? await gzipAsync(content, { numiterations: 2 })
        : gzipSync(content, { level: 9 });
      writeFileSync(join(dir, `${name}.gz`), packed);
      writeFileSync(join(dir, `${name}.br`), brotliCompressSync(content));
    }
  },
};

/** Vite lists the licences of bundled scripts, but not those of fonts. */
const fontLicence: Plugin = {
  name: 'font-licence',
  generateBundle() {
    const source = ['fredoka', 'nunito']
      .map((face) => readFileSync(new URL(`node_modules/@fontsource/${face}/LICENSE`, import.meta.url)))
      .join('\n\n');
    this.emitFile({ type: 'asset', fileName: 'font-licence.txt', source });
  },
};

const server = `http://localhost:${process.env.PORT ?? 3000}`;

export default defineConfig({
  // The server puts its own path before the page's links, and the files find each other from there.
  base: './',
  plugins: [react({ jsxImportSource: '#jsx' }), basicFont, keepColours, precompress, fontLicence, serviceWorker],
  resolve: { alias: [{ find: /^fflate$/, replacement: join(import.meta.dirname, 'build/zip-in-place.ts') }] },
  build: {
    // The big screen runs on the Chromium of a television of 2023.
    target: [
      ...browserslistToEsbuild(undefined, { path: import.meta.dirname }).filter((name) => !name.startsWith('chrome')),
      'chrome94',
    ],
    outDir: '../../dist/web',
    emptyOutDir: true,
    license: { fileName: 'licences.txt' },
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // Compressing is most of the build, by design.
    rolldownOptions: { checks: { pluginTimings: false } },
  },
  // The shared animations in `base.css` keep their names inside scoped styles.
  css: {
    transformer: 'lightningcss',
    lightningcss: { cssModules: { animation: false, grid: false, customIdents: false } },
  },
  server: { proxy: { '/socket.io': { target: server, ws: true }, '/api': server } },
});
