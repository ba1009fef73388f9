import { expect, test } from 'vitest';
import { en } from '../games/flip-hop/words/en.ts';
import { fr as hop } from '../games/flip-hop/words/fr.ts';
import { fr as flip7 } from '../games/flip7/words/fr.ts';
import { formatsFor } from '../words/formats.ts';
import { fr as shared } from '../words/fr.ts';

const fr = { ...shared, ...hop, ...flip7 };

const textsOf = (part) =>
  typeof part === 'string' ? [part] : typeof part === 'object' ? Object.values(part).flatMap(textsOf) : [];

test('plurals, decimals and lists follow the language', () => {
  const told = ({ count, seconds, list }) => [count(0, 'point'), count(1, 'point'), seconds(1250), list(['1', '2'])];
  expect(told(formatsFor('en'))).toEqual(['0 points', '1 point', '1.3 s', '1 and 2']);
  expect(told(formatsFor('fr'))).toEqual(['0 point', '1 point', '1,3 s', '1 et 2']);
});

test.each([en, fr])('in language %#, whatever says how to claim names the Claim button', ({ hop }) => {
  for (const text of [hop.copyIt, hop.rules.claim[1]]) expect(text).toContain(hop.claim);
});

test('in French, every button that a text says to press is on the screen under that name', () => {
  const labels = [fr.hop.claim, fr.flip7.hit, fr.flip7.stay, ...Object.values(fr.hop.forfeits).map(([, , cry]) => cry)];
  const named = textsOf(fr).flatMap((text) =>
    [...text.matchAll(/(?:sur|vaut) «\s(.+?)\s»/g)].map(([, label]) => label),
  );
  expect(named.length).toBeGreaterThan(12);
  expect(named.filter((label) => !labels.includes(label))).toEqual([]);
});
