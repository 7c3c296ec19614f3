/** What counting a position has found out. A plain value: it can be kept, and posted to a worker. */
export interface Tally {
  total: bigint;
  /**
   * The number of solutions that start in a certain way, under the columns of the first free rows: "3",
   * "3,0". Numbering adds to it, up to a few thousand entries, and works out again whatever is missing.
   */
  readonly prefixes: Map<string, bigint>;
}

export function addTallies(a: Tally, b: Tally): Tally {
  const prefixes = new Map(a.prefixes);
  for (const [prefix, count] of b.prefixes) prefixes.set(prefix, (prefixes.get(prefix) ?? 0n) + count);
  return { total: a.total + b.total, prefixes };
}

export function emptyTally(): Tally {
  return { total: 0n, prefixes: new Map() };
}
