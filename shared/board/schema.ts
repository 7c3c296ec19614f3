import * as v from 'valibot';
import { positionOf, type Attempt } from './attempt';
import type { Position, Solution } from './position';
import { MAX_REGIONS } from './rules';
import { MAX_SIZE } from './size';
import { onBoard, squareIndex, type Square } from './square';
import { titled } from './title';

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const sizeSchema = wholeNumber(1, MAX_SIZE);

const coordinate = wholeNumber(0, MAX_SIZE - 1);

export const squaresSchema: v.GenericSchema<unknown, readonly Square[]> = v.array(
  v.object({ row: coordinate, col: coordinate }),
);

function eachOnce(size: number, used: readonly Square[]): boolean {
  const indices = new Set(used.map((square) => squareIndex(square, size)));
  return indices.size === used.length && used.every((square) => onBoard(square, size));
}

const EACH_ONCE = 'Every square must be on the board and hold one thing at most.';

const regionsSchema = v.object({
  kind: v.picklist(['regions', 'no-touching']),
  map: v.array(wholeNumber(-1, MAX_REGIONS - 1)),
  painted: v.optional(v.boolean()),
});

const EVERY_SQUARE = 'Every square must be in a region, and there must be as many regions as rows.';

/** The editor's board, which may have any number of regions, and −1 for a square in none. */
export const draftPositionSchema: v.GenericSchema<unknown, Position> = v.pipe(
  v.object({
    size: sizeSchema,
    queens: squaresSchema,
    blocked: squaresSchema,
    regions: v.optional(regionsSchema),
    title: v.optional(
      v.pipe(
        v.string(),
        v.transform((text) => titled(text).title),
      ),
    ),
  }),
  v.check(({ size, regions }) => !regions || regions.map.length === size * size, EVERY_SQUARE),
  v.check(({ size, queens, blocked }) => eachOnce(size, [...queens, ...blocked]), EACH_ONCE),
);

export const positionSchema: v.GenericSchema<unknown, Position> = v.pipe(
  draftPositionSchema,
  v.check(
    ({ size, regions }) => !regions || (!regions.map.includes(-1) && new Set(regions.map).size === size),
    EVERY_SQUARE,
  ),
);

export const attemptSchema: v.GenericSchema<unknown, Attempt> = v.pipe(
  v.object({ puzzle: positionSchema, queens: squaresSchema, crosses: squaresSchema }),
  v.check((attempt) => {
    const { size, queens, blocked } = positionOf(attempt);
    return eachOnce(size, [...queens, ...blocked, ...attempt.crosses]);
  }, EACH_ONCE),
);

export const solutionSchema: v.GenericSchema<unknown, Solution> = v.pipe(
  v.array(coordinate),
  v.minLength(1),
  v.maxLength(MAX_SIZE),
  v.check((columns) => columns.every((col) => col < columns.length)),
);
