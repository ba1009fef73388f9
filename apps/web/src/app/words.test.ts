import { expect, test } from 'vitest';
import { formatsFor } from '../words/formats.ts';
import { layered } from '../words/layers.ts';

const FOLDERS = [
  'words',
  'words/party',
  'games/cards/words',
  'games/cards/coach/words',
  'games/flip7/words',
  'games/flip-hop/words',
  'games/scorepad/words',
  'screens/operator/words',
  'screens/run/words',
  'games/vengeance/words',
];

async function catalogueOf(tag) {
  const parts = await Promise.all(
    FOLDERS.map(async (folder) => (await import(`${import.meta.dirname}/../${folder}/${tag}.ts`))[tag]),
  );
  return parts.reduce((under, upper) => layered({ en: under }, { en: upper }).en);
}

const [en, fr] = await Promise.all(['en', 'fr'].map(catalogueOf));
const TAGS = ['en', 'de', 'es', 'fr', 'pt'];

const textsOf = (part) =>
  typeof part === 'string' ? [part] : typeof part === 'object' ? Object.values(part).flatMap(textsOf) : [];

/** What the compiler cannot see: the length of each list, and the gaps in each text. */
function shapeOf(part) {
  if (typeof part === 'string') return part.match(/\{\w+\}/g);
  return typeof part === 'object'
    ? Object.fromEntries(Object.entries(part).map(([key, entry]) => [key, shapeOf(entry)]))
    : null;
}

test('plurals, decimals and lists follow the language', () => {
  const told = ({ count, seconds, list }) => [count(0, 'point'), count(1, 'point'), seconds(1250), list(['1', '2'])];
  expect(told(formatsFor('en'))).toEqual(['0 points', '1 point', '1.3 s', '1 and 2']);
  expect(told(formatsFor('fr'))).toEqual(['0 point', '1 point', '1,3 s', '1 et 2']);
});

test.each(TAGS)(
  '%s has every line and gap that English has, and says how to claim by the button’s name',
  async (tag) => {
    const words = await catalogueOf(tag);
    expect(shapeOf(words)).toEqual(shapeOf(en));
    for (const text of [words.hop.copyIt, words.hop.rules.claim[1], words.hop.slides[3]])
      expect(text).toContain(words.hop.claim);
  },
);

test('in French, every button that a text says to press is on the screen under that name', () => {
  const labels = [fr.hop.claim, fr.table.hit, fr.table.stay, ...Object.values(fr.hop.forfeits).map(([, , cry]) => cry)];
  const named = textsOf(fr).flatMap((text) =>
    [...text.matchAll(/(?:sur|vaut) «\s(.+?)\s»/g)].map(([, label]) => label),
  );
  expect(named.length).toBeGreaterThan(12);
  expect(named.filter((label) => !labels.includes(label))).toEqual([]);
});
