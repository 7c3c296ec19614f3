import { housesOf, squaresIn, zoneKey, zonesThrough, type Rules } from '../board/rules';
import { allSquares } from '../board/square';

/** A board's rules as row masks. The searches know nothing else of them, so they serve every kind. */
export interface AttackTable {
  /** The same for the same rules. */
  readonly key: string;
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
  const key = JSON.stringify([rules.size, rules.regions]);
  const table = cache.get(key) ?? buildTable(rules, key);
  if (cache.size === MOST_CACHED) cache.clear();
  cache.set(key, table);
  return table;
}

function buildTable(rules: Rules, key: string): AttackTable {
  const { size } = rules;
  const squaresByZone = new Map<number, number[]>();
  const attacks = new Int32Array(size ** 3);
  allSquares(size).forEach((square, at) => {
    for (const zone of zonesThrough(rules, square)) {
      const earlier = squaresByZone.get(zoneKey(zone)) ?? [];
      for (const other of earlier) {
        attacks[at * size + Math.floor(other / size)] |= 1 << (other % size);
        attacks[other * size + square.row] |= 1 << square.col;
      }
      earlier.push(at);
      squaresByZone.set(zoneKey(zone), earlier);
    }
  });

  const all = housesOf(rules);
  const houses = new Int32Array(all.length * size);
  all.forEach((house, at) => {
    for (const { row, col } of squaresIn(rules, house)) houses[at * size + row] |= 1 << col;
  });
  return { key, size, attacks, houses, houseCount: all.length };
}
