import { housesOf, zoneKey, zonesThrough, type House, type Rules, type Zone } from '../board/rules';
import { allSquares, squareAt, type Square } from '../board/square';
import { add, emptySet, listShared, remove, unite, type SquareSet } from './square-set';

/** Zones of one kind that divide the whole board between them: the number of each square's zone. */
export type Partition = Int16Array;

let latest: { readonly key: string; readonly layout: Layout } | undefined;

/**
 * A layout takes longer to make than most hints take to find, so the latest board's is kept. It is shared: code that
 * calls `moveToRegion` must make its own.
 */
export function layoutOf(rules: Rules): Layout {
  const key = String([rules.size, rules.regions?.kind, rules.regions?.map]);
  if (latest?.key !== key) latest = { key, layout: new Layout(rules) };
  return latest.layout;
}

/** A board's rules as tables. Squares go by `squareIndex`, and zones by their place in `zones`. */
export class Layout {
  readonly size: number;
  /** The rows, the columns and the regions: `size` of each. */
  readonly houses: readonly House[];
  /** The houses, and then every other zone. */
  readonly zones: Zone[];
  readonly members: SquareSet[];
  readonly housePartitions: Partition[];
  /** None where queens do not attack along whole diagonals. */
  readonly diagonalPartitions: Partition[];
  /** What a queen on each square attacks. That leaves out her own. */
  readonly attacks: SquareSet[];
  /** The same without her region, which `moveToRegion` may change. */
  readonly #fixedAttacks: SquareSet[];

  constructor(rules: Rules) {
    const { size } = rules;
    this.size = size;
    this.houses = housesOf(rules);
    this.zones = [...this.houses];
    this.members = this.zones.map(() => emptySet(size));

    const numbers = new Map(this.zones.map((zone, number) => [zoneKey(zone), number]));
    const partitions: Partial<Record<Zone['kind'], Partition>> = {};
    const through = allSquares(size).map((square, at) =>
      zonesThrough(rules, square).map((zone) => {
        const number = numbers.get(zoneKey(zone)) ?? this.#addZone(zone);
        numbers.set(zoneKey(zone), number);
        add(this.members[number], at);
        return ((partitions[zone.kind] ??= new Int16Array(size * size))[at] = number);
      }),
    );
    this.housePartitions = [partitions.row, partitions.column, partitions.region].filter((each) => !!each);
    this.diagonalPartitions = [partitions.diagonal, partitions.antiDiagonal].filter((each) => !!each);

    this.#fixedAttacks = through.map((zones, at) => {
      const attacked = emptySet(size);
      for (const zone of zones)
        if (this.zones[zone].kind !== 'region') unite(attacked, attacked, this.members[zone]);
      remove(attacked, at);
      return attacked;
    });
    this.attacks = rules.regions ? this.#fixedAttacks.map(() => emptySet(size)) : this.#fixedAttacks;
    for (let region = 2 * size; region < this.houses.length; region++) this.#addAttacksIn(region);
  }

  squareAt(square: number): Square {
    return squareAt(square, this.size);
  }

  /** For growing regions. `region` counts from 0 in the order of `houses`. */
  moveToRegion(square: number, region: number): void {
    const regions = this.housePartitions[2];
    const [from, to] = [regions[square], 2 * this.size + region];
    if (from === to) return;
    remove(this.members[from], square);
    add(this.members[to], square);
    regions[square] = to;
    this.#addAttacksIn(from);
    this.#addAttacksIn(to);
  }

  #addZone(zone: Zone): number {
    this.members.push(emptySet(this.size));
    return this.zones.push(zone) - 1;
  }

  #addAttacksIn(region: number): void {
    const members = this.members[region];
    for (const square of listShared(members, members)) {
      unite(this.attacks[square], this.#fixedAttacks[square], members);
      remove(this.attacks[square], square);
    }
  }
}
