import { range } from '../range';
import { fail, ok, type Result } from '../result';
import { listOf } from '../words';
import { laneIndex, squaresOn, type Lane } from './lane';
import { allSquares, onBoard, squareIndex, type Square } from './square';

// The one home of what attacks what, and of which squares make a house.

export const KINDS = ['classic', 'regions', 'no-touching'] as const;

export type Kind = (typeof KINDS)[number];

export const KIND_NAMES: Record<Kind, string> = {
  classic: 'Classic',
  regions: 'Regions',
  'no-touching': 'No touching',
};

export function parseKind(text: string): Result<Kind> {
  const kind = KINDS.find((each) => each === text.trim().toLowerCase());
  return kind ? ok(kind) : fail(unknownKindSentence(text));
}

export function unknownKindSentence(text: string): string {
  return `The kind must be ${listOf(KINDS, 'or')}, not "${text}".`;
}

/** A region is written as a letter. */
export const MAX_REGIONS = 26;

export interface Regions {
  readonly kind: Exclude<Kind, 'classic'>;
  /** Each square's region in reading order, from 0 for A to 25 for Z. There are `size` different ones. */
  readonly map: readonly number[];
  /**
   * They have colours of their own, from the editor or a picture: region `i` is `COLOUR_NAMES[i]`. Like their letters,
   * their colours make no difference to which puzzle this is.
   */
  readonly painted?: boolean;
}

/** What is true of a board before anything stands on it. A Classic board has no regions. */
export interface Rules {
  readonly size: number;
  readonly regions?: Regions;
}

/** Squares that must hold exactly one queen. */
export interface House {
  readonly kind: 'row' | 'column' | 'region';
  readonly index: number;
}

/** Two squares that meet at a corner. `index` is twice the upper one's `squareIndex`, plus 1 if the other is to its right. */
interface Corner {
  readonly kind: 'corner';
  readonly index: number;
}

/** Squares that may hold one queen at most. Two queens attack each other when they share one. */
export type Zone = House | Lane | Corner;

export function isDiagonal({ kind }: Zone): boolean {
  return kind === 'diagonal' || kind === 'antiDiagonal';
}

export function kindOf({ regions }: Rules): Kind {
  return regions?.kind ?? 'classic';
}

/** Whether a queen attacks along her whole diagonals, or only the squares at her corners. */
export function hasLongDiagonals(rules: Rules): boolean {
  return kindOf(rules) !== 'no-touching';
}

/** The rows, the columns and then the regions. */
export function housesOf({ size, regions }: Rules): House[] {
  return [
    ...range(size).map((index): House => ({ kind: 'row', index })),
    ...range(size).map((index): House => ({ kind: 'column', index })),
    ...[...new Set(regions?.map)].map((index): House => ({ kind: 'region', index })),
  ];
}

export function housesThrough({ size, regions }: Rules, square: Square): House[] {
  const houses: House[] = [
    { kind: 'row', index: square.row },
    { kind: 'column', index: square.col },
  ];
  if (regions) houses.push({ kind: 'region', index: regions.map[squareIndex(square, size)] });
  return houses;
}

export function zonesThrough(rules: Rules, square: Square): Zone[] {
  const zones: Zone[] = housesThrough(rules, square);
  if (!hasLongDiagonals(rules)) return [...zones, ...cornersOf(square, rules.size)];
  for (const kind of ['diagonal', 'antiDiagonal'] as const)
    zones.push({ kind, index: laneIndex(kind, square) });
  return zones;
}

function cornersOf({ row, col }: Square, size: number): Corner[] {
  return [-1, 1].flatMap((down) =>
    [-1, 1].flatMap((across) => {
      const other = { row: row + down, col: col + across };
      const upper = down > 0 ? { row, col } : other;
      const index = 2 * squareIndex(upper, size) + Number(down === across);
      return onBoard(other, size) ? { kind: 'corner' as const, index } : [];
    }),
  );
}

/** The zone's squares in reading order. */
export function squaresIn({ size, regions }: Rules, { kind, index }: Zone): Square[] {
  if (kind === 'region') return allSquares(size).filter((_, at) => regions?.map[at] === index);
  if (kind !== 'corner') return squaresOn({ kind, index }, size);
  const [row, col] = [Math.floor(index / 2 / size), (index >> 1) % size];
  return [
    { row, col },
    { row: row + 1, col: col + (index % 2 === 1 ? 1 : -1) },
  ];
}

const ZONE_KINDS: readonly Zone['kind'][] = ['row', 'column', 'region', 'diagonal', 'antiDiagonal', 'corner'];

/** A number that no other zone has: a key for sets and maps. */
export function zoneKey({ kind, index }: Zone): number {
  return index * ZONE_KINDS.length + ZONE_KINDS.indexOf(kind);
}

/** Every way in which a queen on `a` attacks `b`. A row or column comes before a region. */
export function sharedZones(rules: Rules, a: Square, b: Square): Zone[] {
  const others = zonesThrough(rules, b).map(zoneKey);
  return zonesThrough(rules, a).filter((zone) => others.includes(zoneKey(zone)));
}

/** Where a queen on `a` attacks `b`, if she does. */
export function sharedZone(rules: Rules, a: Square, b: Square): Zone | undefined {
  return sharedZones(rules, a, b).at(0);
}
