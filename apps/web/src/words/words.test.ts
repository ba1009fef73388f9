import { expect, test } from 'vitest';
import { en } from './en.ts';
import { fr } from './fr.ts';

const textsOf = (part) =>
  typeof part === 'string' ? [part] : typeof part === 'object' ? Object.values(part).flatMap(textsOf) : [];

test.each([en, fr])('in $tag, whatever says how to claim names the Claim button', ({ hop }) => {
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
