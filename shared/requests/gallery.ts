import * as v from 'valibot';
import { isEmpty, type Solution } from '../board/position';
import { positionSchema, solutionSchema, wholeNumber } from '../board/schema';
import type { Stretch } from '../gallery/slice';
import { FORMATS } from '../notation/format';
import type { Heat } from '../solver/tally';
import { takes } from './request';

/** Any total that can be counted is far below 2⁵³. */
export interface Counted {
  readonly total: number;
  /** The total up to symmetry, for an empty board. */
  readonly families?: number;
  /** About how long the heat map will take. */
  readonly heatSeconds: number;
}

export interface Forecast {
  /** About what the total will be. */
  readonly estimate: bigint;
  /** How much a stopped count has done. The next one carries on from there. */
  readonly fraction: number;
  /** About how long the rest will take. */
  readonly seconds: number;
}

export interface CountProgress {
  readonly fraction: number;
  /** Missing until the pace is known. */
  readonly secondsLeft?: number;
}

export interface HeatProgress {
  readonly fraction: number;
  /** Rough, from the share done so far. */
  readonly heat: Heat;
}

const MOST_IN_A_PAGE = 1_000;

const listEntries = { position: positionSchema, distinct: v.boolean() };
const DISTINCT_RULE = 'Only a board with no pins has solutions up to symmetry.';
const pageLength = wholeNumber(1, MOST_IN_A_PAGE);

const pageSchema = v.object({ position: positionSchema, number: wholeNumber(1), count: pageLength });

/** `count` solutions, from the one that has `number`. */
export type Page = v.InferOutput<typeof pageSchema>;

const walkSchema = v.pipe(
  v.object({
    ...listEntries,
    after: v.optional(solutionSchema),
    backwards: v.boolean(),
    skip: wholeNumber(0),
    count: pageLength,
  }),
  v.check(({ position, distinct }) => !distinct || isEmpty(position), DISTINCT_RULE),
);

const exportSchema = v.pipe(
  v.object({ ...listEntries, format: v.picklist(FORMATS), first: wholeNumber(1), count: wholeNumber(1) }),
  v.check(({ position, distinct }) => !distinct || isEmpty(position), DISTINCT_RULE),
);

export type ExportOrder = v.InferOutput<typeof exportSchema>;

export interface ExportProgress {
  /** Solutions passed on the way to the first. */
  readonly skipped: number;
  readonly written: number;
}

export const galleryRequests = {
  /** Answers at once: with a count that is remembered or quick, or else with a forecast. */
  lookUpCount: takes(positionSchema).gives<Counted | Forecast>(),
  countSolutions: takes(positionSchema).gives<Counted, CountProgress>(),
  heatMap: takes(v.object({ position: positionSchema, total: wholeNumber(1) })).gives<Heat, HeatProgress>(),
  /** Pauses after a moment, so a long walk is a series of requests. */
  walkSolutions: takes(walkSchema).gives<Stretch>(),
  /** This and `numberSolution` are for positions that have been counted. */
  solutionsFrom: takes(pageSchema).gives<readonly Solution[]>(),
  numberSolution: takes(solutionSchema).gives<number>(),
  randomSolution: takes(positionSchema).gives<Solution | undefined>(),
  /** Asks where to save, and gives the number written, or nothing if the player chose no file. */
  exportSolutions: takes(exportSchema).gives<number | undefined, ExportProgress>(),
  /** Asks where to save a PNG, and gives the file's name, or nothing if the player chose none. */
  savePicture: takes(
    v.object({ name: v.pipe(v.string(), v.regex(/^[\w ]+$/)), png: v.instance(Uint8Array) }),
  ).gives<string | undefined>(),
};
