export interface Formats {
  /** A number with its noun. Give the plural where it is more than an added "s". */
  count(number: number, one: string, many?: string): string;
  decimal(value: number): string;
  seconds(ms: number): string;
  list(items: readonly string[]): string;
}

export function formatsFor(tag: string): Formats {
  const plurals = new Intl.PluralRules(tag);
  const { format: decimal } = new Intl.NumberFormat(tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return {
    count: (number, one, many = `${one}s`) => `${number} ${plurals.select(number) === 'one' ? one : many}`,
    decimal,
    seconds: (ms) => `${decimal(ms / 1000)} s`,
    list: (items) => new Intl.ListFormat(tag).format(items),
  };
}

export const lesson = (title: string, text: string): readonly [string, string] => [title, text];

interface AwardWords {
  readonly title: string;
  why(figure: number): string;
}

export const award = (title: string, why: (figure: number) => string): AwardWords => ({ title, why });
