// Refuses a game's name in the source outside its own folders and the registries. Part of `npm run lint`.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './shell.mjs';

const SOURCES = ['packages/rules', 'packages/protocol', 'packages/room', 'packages/client', 'apps/server', 'apps/web'];
const REGISTRIES = ['protocol/src/game-list.ts', 'protocol/src/games.ts', 'web/src/app/registry.ts'];
/** In any card game, seven numbers are "a Flip 7", and the scorepad is for the boxes. */
const ALSO_IN = new Map([
  ['flip7', ['cards', 'scorepad', 'vengeance']],
  ['vengeance', ['scorepad']],
]);

/** As words of their own, so that a short name is not found inside a longer word. @param {string} game @returns {RegExp} */
const nameOf = (game) => new RegExp(`(?<![a-z])${(game.match(/[a-z]+|\d+/g) ?? []).join('[ _-]?')}s?(?![a-z])`, 'i');

/** @param {string[]} games @param {string} path with forward slashes @param {string} text @returns {string[]} */
export function strayNames(games, path, text) {
  if (/\.test\.ts$|\/testing\//.test(path) || REGISTRIES.some((registry) => path.endsWith(registry))) return [];
  const isIn = (/** @type {string} */ folder) => path.includes(`/${folder}/`) || path.endsWith(`/games/${folder}.ts`);
  const words = text.replace(/([a-z\d])([A-Z])/g, '$1 $2');
  return games
    .filter((game) => ![game, ...(ALSO_IN.get(game) ?? [])].some(isIn) && nameOf(game).test(words))
    .map((game) => `${path} names ${game}. Let the game declare what is needed instead.`);
}

/** @returns {string[]} */
export function allStrayNames() {
  const rules = join(root, 'packages/rules/src');
  const games = readdirSync(rules).filter(
    (name) => !name.includes('.') && readdirSync(join(rules, name)).includes('listing.ts'),
  );
  return SOURCES.flatMap((source) =>
    readdirSync(join(root, source, 'src'), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.(tsx?|css)$/.test(name))
      .map((name) => `${source}/src/${name.replaceAll('\\', '/')}`)
      .flatMap((path) => strayNames(games, path, readFileSync(join(root, path), 'utf8'))),
  );
}
