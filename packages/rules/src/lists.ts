export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

/** The item at an index that the caller knows to be in range. */
export function item<T>(list: readonly T[], index: number): T {
  const found = list[index];
  if (found === undefined) throw new RangeError(`No item ${index} among ${list.length}`);
  return found;
}

export function update<T>(list: readonly T[], index: number, change: (old: T) => T): T[] {
  const copy = list.slice();
  copy[index] = change(item(list, index));
  return copy;
}

/** The first item with the highest value. */
export function best<T>(list: readonly T[], value: (candidate: T) => number): T {
  const values = list.map(value);
  return item(list, values.indexOf(Math.max(...values)));
}

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (item(sorted, (sorted.length - 1) >> 1) + item(sorted, sorted.length >> 1)) / 2;
}

/** The first place after `from`, going round, that passes the test. `from` itself is tried last. */
export function nextAround<T>(list: readonly T[], from: number, test: (candidate: T) => boolean): number | null {
  for (let step = 1; step <= list.length; step++) {
    const index = (from + step) % list.length;
    if (test(item(list, index))) return index;
  }
  return null;
}

export function indexesWhere<T>(list: readonly T[], test: (candidate: T, index: number) => boolean): number[] {
  const indexes: number[] = [];
  list.forEach((candidate, index) => {
    if (test(candidate, index)) indexes.push(index);
  });
  return indexes;
}

export const without = <T>(list: readonly T[], index: number): T[] => list.filter((_, at) => at !== index);
