export interface Formats {
  /** A number with its noun. Give the plural where it is more than an added "s". */
  count(number: number, one: string, many?: string): string;
  /** As short as it can be, with the language's own decimal mark and a true minus sign. */
  figure(value: number): string;
  decimal(value: number): string;
  seconds(ms: number): string;
  list(items: readonly string[]): string;
}

export function formatsFor(tag: string): Formats {
  const plurals = new Intl.PluralRules(tag);
  const { format: decimal } = new Intl.NumberFormat(tag, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const plain = new Intl.NumberFormat(tag, { maximumFractionDigits: 1, useGrouping: false });
  const figure = (value: number): string => plain.format(value || 0).replace('-', '−');
  return {
    figure,
    // Unicode's rules give Portuguese a singular for 0, which nobody says.
    count: (number, one, many = `${one}s`) =>
      `${figure(number)} ${plurals.select(number) === 'one' && (number !== 0 || tag !== 'pt') ? one : many}`,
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

/** In the reader's own time zone. */
export const dateAndTime = (at: number, tag: string): string =>
  new Date(at).toLocaleString(tag, {
    weekday: 'long',
    day: 'numeric',
    month: 'long',
    hour: 'numeric',
    minute: '2-digit',
  });

/** A share as a whole percentage. Only a certainty is ever shown as 0 or 100. */
export function percent(share: number, tag: string): string {
  const shown = share > 0 && share < 1 ? Math.max(0.01, Math.min(0.99, share)) : share;
  return shown.toLocaleString(tag, { style: 'percent' });
}
