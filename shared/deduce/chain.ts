import type { House } from '../board/rules';
import type { Square } from '../board/square';
import { has, NO_SQUARE } from './square-set';
import type { Worksheet } from './worksheet';

export interface Attack {
  readonly by: Square;
  readonly square: Square;
}

/** A house, and the squares that the chain's queens have closed there. */
export interface Squeeze {
  readonly house: House;
  readonly attacks: readonly Attack[];
}

/** Suppose a queen, place the queens that she forces, and a house is left with no open square. */
export interface Chain {
  /** Absent where the board is stuck as it stands. */
  readonly supposed?: Square;
  /** Each stands on the last open square of her house. */
  readonly forced: readonly (Squeeze & { readonly square: Square })[];
  readonly emptied: Squeeze;
}

/** A house that is down to the square of `queen`, or to none. */
interface Link {
  readonly house: number;
  readonly queen: number;
}

/**
 * The chain from a queen on `supposed`, or from the board as it stands, if forced queens get stuck. If one order
 * of them does then all do. This takes the nearest first, and keeps only those that the ending rests on.
 */
export function chainFrom(start: Worksheet, supposed = NO_SQUARE): Chain | undefined {
  const sheet = start.copy();
  if (supposed !== NO_SQUARE) sheet.place(supposed);
  const links: Link[] = [];
  let waiting: number[] = [];
  while (!sheet.counts.includes(0)) {
    waiting = [...new Set([...waiting, ...housesWith(sheet, 1)])].filter(
      (house) => sheet.counts[house] === 1,
    );
    if (waiting.length === 0) return undefined;
    const [queen] = sheet.openIn(waiting[0]);
    links.push({ house: waiting[0], queen });
    sheet.place(queen);
  }
  const shortest = housesWith(sheet, 0)
    .map((house) => neededLinks(start, supposed, [...links, { house, queen: NO_SQUARE }]))
    .reduce((best, each) => (each.length < best.length ? each : best));
  return describe(start, supposed, shortest);
}

function housesWith({ counts }: Worksheet, count: number): number[] {
  const houses = [];
  for (let at = counts.indexOf(count); at >= 0; at = counts.indexOf(count, at + 1)) houses.push(at);
  return houses;
}

/** Each other open square of the link's house, with the first of the queens to attack it. */
function closings(
  start: Worksheet,
  { house, queen }: Link,
  queens: readonly number[],
): [square: number, by: number][] {
  const { attacks } = start.layout;
  return start
    .openIn(house)
    .filter((square) => square !== queen)
    .map((square) => [square, queens.find((by) => has(attacks[square], by)) ?? NO_SQUARE]);
}

function queensOf(supposed: number, links: readonly Link[]): number[] {
  return [supposed, ...links.map(({ queen }) => queen)].filter((queen) => queen !== NO_SQUARE);
}

function neededLinks(start: Worksheet, supposed: number, links: readonly Link[]): Link[] {
  const queens = queensOf(supposed, links);
  const needed = new Set([NO_SQUARE]);
  for (const link of links.toReversed()) {
    if (needed.has(link.queen)) for (const [, by] of closings(start, link, queens)) needed.add(by);
  }
  return links.filter(({ queen }) => needed.has(queen));
}

function describe(start: Worksheet, supposed: number, links: readonly Link[]): Chain {
  const { layout } = start;
  const queens = queensOf(supposed, links);
  const squeeze = (link: Link): Squeeze => ({
    house: layout.houses[link.house],
    attacks: closings(start, link, queens).map(([square, by]) => ({
      by: layout.squareAt(by),
      square: layout.squareAt(square),
    })),
  });
  return {
    supposed: supposed === NO_SQUARE ? undefined : layout.squareAt(supposed),
    forced: links.slice(0, -1).map((link) => ({ square: layout.squareAt(link.queen), ...squeeze(link) })),
    emptied: squeeze(links[links.length - 1]),
  };
}
