import { item } from '@flipnight/rules/lists';
import type { Face } from './deck.ts';

/** For each number from 0: a dark ink, a bright band, and an ornament of its own. */
const LOOKS: readonly (readonly [tint: string, band: string, ornament: string])[] = [
  ['#4a4460', '#cfc9e6', 'm2 .3a1.7 1.7 0 1 0 .01 0m-.01 .8a.9 .9 0 1 1-.01 0'],
  ['#6b4a26', '#e2bf8a', 'm1.4 0h1.2v4h-1.2z'],
  ['#4f5a00', '#d3e05a', 'm0 4q0-4 4-4 0 4-4 4'],
  ['#ad1457', '#ff9cc6', 'm2 0l2 3.6h-4z'],
  ['#00636c', '#5fdbe0', 'm2 0l2 2-2 2-2-2z'],
  ['#1b6b2e', '#7fe08d', 'm2 0l.6 1.4h1.4l-1.1 1 .4 1.6-1.3-.9-1.3 .9 .4-1.6-1.1-1h1.4z'],
  ['#7b1fa2', '#dca4f5', 'm2 0l1.8 1v2l-1.8 1-1.8-1v-2z'],
  ['#a8371d', '#ffa07e', 'm0 .5l1.1 1 .9-1.5 .9 1.5 1.1-1-.5 3h-3z'],
  ['#303f9f', '#a9b4ff', 'm0 .6l4 2.8v-2.8l-4 2.8z'],
  ['#8f4400', '#ffc24d', 'm2.6 0a2 2 0 1 0 1.4 3 1.8 1.8 0 0 1-1.4-3'],
  ['#b71c1c', '#ff9494', 'm1.4 0h1.2v1.4h1.4v1.2h-1.4v1.4h-1.2v-1.4h-1.4v-1.2h1.4z'],
  ['#0d57a8', '#7cc4ff', 'm2 0q1.5 1.9 1.5 2.6a1.5 1.4 0 0 1-3 0q0-.7 1.5-2.6'],
  ['#4527a0', '#bba4ff', 'm2.6 0l-2.2 2.3h1.3l-.4 1.7 2.3-2.4h-1.3z'],
  ['#00594a', '#58e0b8', 'm2 0q.3 1.7 2 2-1.7 .3-2 2-.3-1.7-2-2 1.7-.3 2-2'],
];

export function numberFace(worth: number): Face {
  const [tint, band, ornament] = item(LOOKS, worth);
  return { tint, band, ornament };
}
