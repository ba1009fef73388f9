import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const files = readdirSync(import.meta.dirname, { recursive: true }).map((name) => join(import.meta.dirname, name));
const read = (file) => readFileSync(file, 'utf8');
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);
const classesIn = (file) => all(read(file).replace(/\/\*.*?\*\/|:global\(.*?\)|url\(.*?\)/gs, ''), /\.([a-z]\w*)/gi);
const sources = files.filter((file) => /(?<!\.test)\.tsx?$/.test(file));
const sheets = files.filter((file) => file.endsWith('.css'));

test('only the shared stylesheet has global classes', () => {
  const global = sheets.filter((file) => !file.endsWith('.module.css') && classesIn(file).length > 0);
  expect(global).toEqual([join(import.meta.dirname, 'ui/base.css')]);
});

test('every scoped class is used, and every class that is used is there', () => {
  const used = sources.flatMap((file) =>
    [...read(file).matchAll(/import (\w+) from '(.+\.module\.css)'/g)].flatMap(([, name, path]) =>
      all(read(file), new RegExp(`\\b${name}\\.(\\w+)`, 'g')).map((each) => `${join(dirname(file), path)} ${each}`),
    ),
  );
  const defined = sheets
    .filter((file) => file.endsWith('.module.css'))
    .flatMap((file) => classesIn(file).map((each) => `${file} ${each}`));
  expect(new Set(used)).toEqual(new Set(defined));
});

test('every part that a stylesheet reaches for is drawn', () => {
  const drawn = sources.flatMap((file) => all(read(file), /data-part=(?:"|\{[^}]*\? ')([\w-]+)['"]/g));
  expect(
    sheets.flatMap((file) => all(read(file), /data-part="([\w-]+)"/g)).filter((part) => !drawn.includes(part)),
  ).toEqual([]);
});
