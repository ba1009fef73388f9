import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Plugin } from 'vite';

/** A forced dark theme lightens plain fills below a brightness of 150, and darkens gradients above 205. */
const DARK = 175;

function brightness(hex: string): number {
  const [red = 0, green = 0, blue = 0] = [0, 2, 4].map((at) => Number.parseInt(hex.slice(at, at + 2), 16));
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

/** Paints a picture's dark colours as gradients of one colour, which a browser's forced dark theme leaves alone. */
function withFastColours(svg: string): string {
  const dark: string[] = [];
  const painted = svg.replace(/(fill|stroke)="#([0-9a-f]{6})"/g, (paint, part: string, hex: string) => {
    if (brightness(hex) >= DARK) return paint;
    if (!dark.includes(hex)) dark.push(hex);
    return `${part}="url(#c${dark.indexOf(hex)})"`;
  });
  const gradients = dark.map(
    (hex, index) =>
      `<linearGradient id="c${index}" gradientUnits="userSpaceOnUse"><stop stop-color="#${hex}"/></linearGradient>`,
  );
  return painted.replace('</svg>', `${gradients.join('')}</svg>`);
}

/** A picture's groups named `ground` and `dancer` can be had alone, as `FILE.svg#ground` and `FILE.svg#dancer`. */
function layerOf(svg: string, layer: string | undefined): string {
  const other = layer === 'ground' ? 'dancer' : 'ground';
  return layer ? svg.replace(new RegExp(`<g id="${other}">.*?\\n</g>`, 's'), '') : svg;
}

function dataUrl(file: string, layer?: string): string {
  const svg = withFastColours(layerOf(readFileSync(file, 'utf8'), layer))
    .replaceAll('\n', '')
    .replaceAll('"', "'");
  return `data:image/svg+xml,${svg.replace(/[%#<>]/g, encodeURIComponent)}`;
}

/** Inlines the SVG files that scripts and styles name, with their colours made fast. */
export const keepColours: Plugin = {
  name: 'keep-colours',
  enforce: 'pre',
  load: (id) => (id.endsWith('.svg') ? `export default ${JSON.stringify(dataUrl(id))}` : null),
  transform: (code, id) =>
    id.endsWith('.css')
      ? code.replace(
          /url\("(\..+?\.svg)(?:#(\w+))?"\)/g,
          (_, path: string, layer?: string) => `url("${dataUrl(join(dirname(id), path), layer)}")`,
        )
      : null,
};
