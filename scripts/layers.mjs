// Refuses an import from a folder that comes later in its list. Part of `npm run lint`.
import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { root } from './shell.mjs';

const featureList = readFileSync(join(root, 'packages/room/src/features.ts'), 'utf8');
const features = /combine\(\[(.*?)\]\)/s.exec(featureList)?.[1]?.match(/\w+/g) ?? [];

/** A folder or a file may import those before it. */
const LAYERS = new Map([
  ['packages/room/src', `core moderation ${features.join(' ')} features.ts hosting`],
  ['apps/web/src', 'device words ui session games screens app main.tsx'],
  [
    'apps/web/src/screens',
    'games.ts parts access audience chat people podium history night plan match operator lobby room watch visit run daily challenge home',
  ],
]);

/** @param {string} path with forward slashes @param {string} text @returns {string[]} */
export function upwardImports(path, text) {
  if (/\.test\.ts$|\/testing\/|\.d\.ts$/.test(path)) return [];
  const imported = [...text.matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)].map(([, to = '']) =>
    posix.join(path, '..', to),
  );
  return [...LAYERS].flatMap(([folder, listed]) => {
    const order = listed.split(' ');
    const layerOf = (/** @type {string} */ file) =>
      file.startsWith(`${folder}/`) ? file.slice(folder.length + 1).split('/')[0] : undefined;
    const own = layerOf(path);
    if (!own) return [];
    if (!order.includes(own)) return [`${folder}/${own} has no place in scripts/layers.mjs.`];
    return imported
      .filter((file) => order.indexOf(layerOf(file) ?? '') > order.indexOf(own))
      .map((file) => `${path} imports ${file}, which comes after it in scripts/layers.mjs.`);
  });
}

/** @returns {string[]} */
export const allUpwardImports = () =>
  ['packages/room/src', 'apps/web/src'].flatMap((source) =>
    readdirSync(join(root, source), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.tsx?$/.test(name))
      .map((name) => `${source}/${name.replaceAll('\\', '/')}`)
      .flatMap((path) => upwardImports(path, readFileSync(join(root, path), 'utf8'))),
  );
