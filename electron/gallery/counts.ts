import { isEmpty, type Position } from '@shared/board/position';
import { positionSchema, wholeNumber } from '@shared/board/schema';
import { readingOrder } from '@shared/board/square';
import type { Tally } from '@shared/solver/count/tally';
import * as v from 'valibot';
import { Document } from '../storage/document';
import type { Folder } from '../storage/folder';

const countSchema = v.object({
  position: positionSchema,
  total: wholeNumber(0),
  families: v.optional(wholeNumber(0)),
  /** The counts that `Tally` keeps for the first free row. */
  prefixes: v.array(v.tuple([v.string(), wholeNumber(0)])),
  /** How long the count took. */
  seconds: v.number(),
  heat: v.optional(v.pipe(v.array(wholeNumber(0)), v.readonly())),
});

const countsSchema = v.pipe(
  v.array(countSchema),
  v.everyItem(({ position, heat }) => !heat || heat.length === position.size ** 2),
);

export type StoredCount = v.InferOutput<typeof countSchema>;

const MOST_PINNED = 50;

/** The counts that took more than a moment, kept from one launch to the next. */
export class Counts {
  readonly #document: Document<StoredCount[]>;
  /** Numbering adds to a tally. That is worth keeping only while the app runs. */
  readonly #tallies = new WeakMap<StoredCount, Tally>();

  constructor(folder: Folder) {
    const entry = { name: 'counts', what: 'The file of remembered counts', schema: countsSchema };
    this.#document = new Document(folder, entry, []);
  }

  find(position: Position): StoredCount | undefined {
    const key = keyOf(position);
    return this.#document.get().find((count) => keyOf(count.position) === key);
  }

  add(count: StoredCount): void {
    const replaced = this.find(count.position);
    this.#document.set(withinLimit([...this.#document.get().filter((each) => each !== replaced), count]));
  }

  /** Lends a position's tally, if it has one, to a job that adds to it. */
  async withTally<Answer>(
    position: Position,
    job: (tally: Tally | undefined) => Promise<[Answer, Tally]>,
  ): Promise<Answer> {
    const count = this.find(position);
    const tally = count && this.#tallyOf(count);
    const [answer, grown] = await job(tally);
    grown.prefixes.forEach((solutions, prefix) => tally?.prefixes.set(prefix, solutions));
    return answer;
  }

  #tallyOf(count: StoredCount): Tally {
    const tally = this.#tallies.get(count) ?? {
      total: BigInt(count.total),
      prefixes: new Map(count.prefixes.map(([prefix, solutions]) => [prefix, BigInt(solutions)])),
    };
    this.#tallies.set(count, tally);
    return tally;
  }
}

/** The same whatever order the pins went in. */
export function keyOf({ size, queens, blocked, regions }: Position): string {
  return JSON.stringify([size, queens.toSorted(readingOrder), blocked.toSorted(readingOrder), regions]);
}

/** Every empty board's count is kept, and the latest of the others. */
export function withinLimit<Count extends { position: Position }>(all: readonly Count[]): Count[] {
  const forgotten = all.filter(({ position }) => !isEmpty(position)).slice(0, -MOST_PINNED);
  return all.filter((each) => !forgotten.includes(each));
}
