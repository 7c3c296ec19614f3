import { listOf, signed } from '../words';
import { regionColours } from './colours';
import { endsOf, LANE_FORMULA } from './lane';
import type { Rules, Zone } from './rules';
import { sizeName } from './size';
import { columnName, rowName, squareName, type Coordinates, type Square } from './square';

/** What one board's squares and zones are called. */
export interface Names {
  /** "8 × 8". */
  readonly board: string;
  readonly square: (square: Square) => string;
  /** "row 3", "column d", "the blue region" or "a diagonal": players have no names for diagonals. */
  readonly zone: (zone: Zone) => string;
  /** "rows 5 and 6" or "the blue and teal regions". Here a diagonal goes by its ends, to tell it from others. */
  readonly zones: (zones: readonly Zone[]) => string;
}

export function regionLetter(region: number): string {
  return String.fromCharCode(65 + region);
}

/** The inverse of `regionLetter`, for a capital. */
export function regionOfLetter(letter: string): number {
  return letter.charCodeAt(0) - 65;
}

/** Regions go by their colours, or by their letters for a reader who has no colours to look at. */
export function namesOn(
  rules: Rules,
  coordinates: Coordinates = 'chess',
  regionsBy: 'colour' | 'letter' = 'colour',
): Names {
  const { size } = rules;
  const colours = regionsBy === 'colour' ? regionColours(rules) : undefined;
  const square = (named: Square): string => squareName(named, size, coordinates);

  function label({ kind, index }: Zone): string {
    if (kind === 'row') return rowName(index, size, coordinates);
    if (kind === 'column') return columnName(index, coordinates);
    if (kind === 'region') return colours?.get(index) ?? regionLetter(index);
    return kind === 'corner' ? '' : endsOf({ kind, index }, size).map(square).join('–');
  }

  /** Zones that share a noun. */
  function group(noun: string, zones: readonly Zone[]): string {
    const labels = listOf(zones.map(label).sort((a, b) => a.length - b.length || (a < b ? -1 : 1)));
    const nouns = zones.length === 1 ? noun : `${noun}s`;
    return noun === 'diagonal' || (noun === 'region' && colours)
      ? `the ${labels} ${nouns}`
      : `${nouns} ${labels}`;
  }

  return {
    board: sizeName(size),
    square,
    zone: (zone) => {
      const { kind, index } = zone;
      if (kind === 'corner') return 'a corner';
      if (kind !== 'diagonal' && kind !== 'antiDiagonal') return group(kind, [zone]);
      return coordinates === 'chess' ? 'a diagonal' : `a diagonal (${LANE_FORMULA[kind]} = ${signed(index)})`;
    },
    zones: (zones) =>
      listOf(
        ['row', 'column', 'region', 'diagonal'].flatMap((noun) => {
          const alike = zones.filter(({ kind }) => (kind === 'antiDiagonal' ? 'diagonal' : kind) === noun);
          return alike.length > 0 ? group(noun, alike) : [];
        }),
      ),
  };
}
