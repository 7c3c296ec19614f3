const MOST_LISTED = 100;

/** Things that are counted in full, and of which only the first hundred are kept. */
export interface CappedList<Item> {
  count: number;
  readonly listed: Item[];
}

export function cappedList<Item>(): CappedList<Item> {
  return { count: 0, listed: [] };
}

export function isFull({ listed }: CappedList<unknown>): boolean {
  return listed.length === MOST_LISTED;
}

export function addTo<Item>(list: CappedList<Item>, item: Item): void {
  if (!isFull(list)) list.listed.push(item);
  list.count++;
}
