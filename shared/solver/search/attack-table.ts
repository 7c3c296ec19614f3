import { housesOf, kindOf, zoneKey, zonesThrough, type Kind, type Rules } from '../../board/rules';
import { allSquares, type Square } from '../../board/square';

/** A board's rules as row masks. The searches know nothing else of them, so they serve every kind. */
export interface AttackTable {
  /** The same for the same rules. */
  readonly key: string;
  readonly kind: Kind;
  readonly size: number;
  /** At `(row * size + col) * size + other`: the squares of row `other` that a queen on (row, col) attacks. */
  readonly attacks: Int32Array;
  /** At `house * size + row`: the house's squares in that row. Rows come first, then columns, then regions. */
  readonly houses: Int32Array;
  readonly houseCount: number;
}

const MOST_CACHED = 64;
const cache = new Map<string, AttackTable>();

export function attackTableOf(rules: Rules): AttackTable {
  const key = `${rules.size} ${kindOf(rules)} ${rules.regions?.map.join() ?? ''}`;
  const table = cache.get(key) ?? buildTable(rules, key);
  if (cache.size === MOST_CACHED) cache.clear();
  cache.set(key, table);
  return table;
}

function buildTable(rules: Rules, key: string): AttackTable {
  const { size } = rules;
  const zones = new Map<number, Square[]>();
  for (const square of allSquares(size)) {
    for (const zone of zonesThrough(rules, square).map(zoneKey)) {
      if (!zones.get(zone)?.push(square)) zones.set(zone, [square]);
    }
  }
  const attacks = new Int32Array(size ** 3);
  for (const squares of zones.values()) addAttacks(attacks, size, squares);

  const all = housesOf(rules);
  const houses = new Int32Array(all.length * size);
  all.forEach((house, at) => {
    for (const { row, col } of zones.get(zoneKey(house)) ?? []) houses[at * size + row] |= 1 << col;
  });
  return { key, kind: kindOf(rules), size, attacks, houses, houseCount: all.length };
}

/** The squares of a zone all attack each other. */
function addAttacks(attacks: Int32Array, size: number, zone: readonly Square[]): void {
  for (let from = 0; from < zone.length; from++) {
    const queen = (zone[from].row * size + zone[from].col) * size;
    for (let to = 0; to < zone.length; to++)
      if (to !== from) attacks[queen + zone[to].row] |= 1 << zone[to].col;
  }
}
