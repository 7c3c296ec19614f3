import { signed } from '../words';
import { regionColours } from './colours';
import { LANE_FORMULA } from './lane';
import type { Rules, Zone } from './rules';
import { columnName, rowName, squareName, type Coordinates, type Square } from './square';

/** What one board's squares and zones are called. */
export interface Names {
  readonly square: (square: Square) => string;
  /** "row 3", "column d", "the blue region" or "a diagonal": players have no names for diagonals. */
  readonly zone: (zone: Zone) => string;
}

export function regionLetter(region: number): string {
  return String.fromCharCode(65 + region);
}

/** The app calls regions by their colours, and the command, which shows none, by their letters. */
export function namesOn(
  rules: Rules,
  coordinates: Coordinates = 'chess',
  regionsBy: 'colour' | 'letter' = 'colour',
): Names {
  const { size } = rules;
  const colours = regionsBy === 'colour' ? regionColours(rules) : undefined;
  return {
    square: (square) => squareName(square, size, coordinates),
    zone: ({ kind, index }) => {
      switch (kind) {
        case 'row':
          return `row ${rowName(index, size, coordinates)}`;
        case 'column':
          return `column ${columnName(index, coordinates)}`;
        case 'region':
          return colours ? `the ${String(colours.get(index))} region` : `region ${regionLetter(index)}`;
        case 'corner':
          return 'a corner';
        default:
          return coordinates === 'chess'
            ? 'a diagonal'
            : `a diagonal (${LANE_FORMULA[kind]} = ${signed(index)})`;
      }
    },
  };
}
