import type { Language } from './languages.ts';

/** Some words, in English and in every other language. */
export interface Layer<Shape> {
  readonly en: Shape;
  load(language: Language): Promise<Shape>;
}

/** `files` are those of the other languages, as `import.meta.glob` gives them. Each exports its words under its own tag. */
export const layer = <Shape>(en: Shape, files: Record<string, () => Promise<unknown>>): Layer<Shape> => ({
  en,
  load: async (language) =>
    ((await files[`./${language}.ts`]?.()) as Record<string, Shape> | undefined)?.[language] ?? en,
});

const isGroup = (part: unknown): part is Record<string, unknown> => typeof part === 'object' && !Array.isArray(part);

function over(under: unknown, upper: unknown): unknown {
  if (!isGroup(under) || !isGroup(upper)) return upper;
  return { ...under, ...Object.fromEntries(Object.entries(upper).map(([key, part]) => [key, over(under[key], part)])) };
}

/** The upper layer adds to the groups of the one under it, and may put other words in the place of some. */
export const layered = <Under, Upper>(under: Layer<Under>, upper: Layer<Upper>): Layer<Under & Upper> => ({
  en: over(under.en, upper.en) as Under & Upper,
  load: async (language) => over(...(await Promise.all([under.load(language), upper.load(language)]))) as Under & Upper,
});
