import * as v from 'valibot';
import { isEmpty, type Solution } from '../board/position';
import { positionSchema, solutionSchema, wholeNumber } from '../board/schema';
import type { List } from '../gallery/list';
import type { ListReport } from '../gallery/marking';
import type { MarkingRefusal } from '../gallery/marking-refusal';
import type { Slice } from '../gallery/slice';
import { FORMATS } from '../notation/format';
import { READING_NAMES } from '../notation/ambiguity';
import type { Result } from '../result';
import type { Heat } from '../solver/count/tally';
import { TURNS } from '../solver/count/turn';
import { takes } from './request';

/** Any total that can be counted is far below 2⁵³. */
export interface Counted {
  readonly total: number;
  /** The number of families, for an empty board. */
  readonly families?: number;
  /** Empty for a total that was stored without its map. */
  readonly heat: Heat;
}

interface Forecast {
  /** About what the total will be. */
  readonly estimate: bigint;
  /** How much a stopped count has done. The next one carries on from there. */
  readonly fraction: number;
  /** About how long the rest will take. */
  readonly seconds: number;
}

/** The forecast is for the counting that is still to do, so a total without its map has both. */
export interface CountStatus {
  readonly counted?: Counted;
  readonly forecast?: Forecast;
}

export const MOST_IN_A_PAGE = 1_000;

export const countableEntries = { position: positionSchema, turn: v.optional(v.picklist(TURNS)) };
const listEntries = {
  ...countableEntries,
  distinct: v.optional(v.boolean()),
  backwards: v.optional(v.boolean()),
};

function isSound<Input extends List>(): v.CheckAction<Input, string> {
  return v.check(
    ({ position, distinct, turn }) => (!distinct || isEmpty(position)) && !(turn && position.regions),
    'Only an empty board has families, and only a Classic one has symmetric solutions.',
  );
}

const countableSchema = v.pipe(v.object(countableEntries), isSound());

/** A position's solutions, or those that a turn leaves unchanged. */
export type Countable = v.InferOutput<typeof countableSchema>;

const pageLength = wholeNumber(1, MOST_IN_A_PAGE);

const pageSchema = v.object({ position: positionSchema, number: wholeNumber(1), count: pageLength });

/** `count` solutions, from the one that has `number`. */
export type Page = v.InferOutput<typeof pageSchema>;

const walkSchema = v.pipe(
  v.object({
    ...listEntries,
    after: v.optional(solutionSchema),
    skip: wholeNumber(0),
    count: pageLength,
  }),
  isSound(),
);

const exportSchema = v.pipe(
  v.object({ ...listEntries, format: v.picklist(FORMATS), first: wholeNumber(1), count: wholeNumber(1) }),
  isSound(),
);

export type ExportOrder = v.InferOutput<typeof exportSchema>;

export interface ExportProgress {
  /** Solutions passed on the way to the first. */
  readonly skipped: number;
  readonly written: number;
}

const markSchema = v.object({
  boards: v.object({ pages: v.pipe(v.array(v.string()), v.readonly()) }),
  /** How to read the ambiguous ones. */
  chosen: v.pipe(v.array(v.picklist(READING_NAMES)), v.readonly()),
});

export type MarkOrder = v.InferOutput<typeof markSchema>;

/** The marks, why there are none, or the index of a board whose reading must be chosen first. */
export type MarkReply = Result<ListReport, MarkingRefusal> | { readonly ambiguous: number };

const fileName = v.pipe(v.string(), v.regex(/^[\w ]+$/));

export const galleryRequests = {
  /** Answers at once: with a count that is remembered or quick, or else with a forecast. */
  lookUpCount: takes(countableSchema).gives<CountStatus>(),
  /** Its progress is the fraction that is done. */
  countSolutions: takes(countableSchema).gives<Counted, number>(),
  /** Pauses after a moment, so a long walk is a series of requests. */
  walkSolutions: takes(walkSchema).gives<Slice>(),
  /** This and `numberSolution` are for positions that have been counted. */
  solutionsFrom: takes(pageSchema).gives<readonly Solution[]>(),
  numberSolution: takes(solutionSchema).gives<number>(),
  randomSolution: takes(countableSchema).gives<Solution | undefined>(),
  markBoards: takes(markSchema).gives<MarkReply>(),
  /** Asks where to save, and gives the number written, or nothing if the player chose no file. */
  exportSolutions: takes(exportSchema).gives<number | undefined, ExportProgress>(),
  /** These three ask where to save, and give the file's name, or nothing if the player chose none. */
  savePicture: takes(v.object({ name: fileName, png: v.instance(Uint8Array) })).gives<string | undefined>(),
  saveSvg: takes(v.object({ name: fileName, svg: v.string() })).gives<string | undefined>(),
  /** Of what the window would print. */
  savePoster: takes(fileName).gives<string | undefined>(),
};
