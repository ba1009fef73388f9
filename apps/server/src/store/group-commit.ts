export interface GroupCommit<Item> {
  add(item: Item): void;
  flush(): void;
  sinceLastMs(): number;
}

/** A sync of the disk costs the same whatever it holds, so all that arrives together is written together. */
export function groupCommit<Item>(write: (items: Item[]) => void): GroupCommit<Item> {
  const held: Item[] = [];
  let lastAt = Number.NEGATIVE_INFINITY;
  function flush(): void {
    if (held.length === 0) return;
    write(held.splice(0));
    lastAt = performance.now();
  }
  return {
    add: (item) => void (held.push(item) === 1 && setImmediate(flush)),
    flush,
    sinceLastMs: () => performance.now() - lastAt,
  };
}
