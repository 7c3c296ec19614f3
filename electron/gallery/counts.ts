import type { Position } from '@shared/board/position';
import { wholeNumber } from '@shared/board/schema';
import { countableEntries } from '@shared/requests/gallery';
import type { Tally } from '@shared/solver/count/tally';
import * as v from 'valibot';
import type { Folder } from '../storage/folder';
import { CountFile } from './count-file';

const numbers = v.pipe(v.array(wholeNumber(0)), v.readonly());

export const finishedSchema = v.pipe(
  v.object({
    ...countableEntries,
    total: wholeNumber(0),
    families: v.optional(wholeNumber(0)),
    /** The counts that `Tally` keeps for the first free row. */
    prefixes: v.array(v.tuple([v.string(), wholeNumber(0)])),
    heat: numbers,
  }),
  v.check(({ position, heat }) => [0, position.size ** 2].includes(heat.length)),
);

export const stoppedSchema = v.pipe(
  v.object({
    ...countableEntries,
    /** The `PLAN_VERSION` whose units `next` and `ahead` are. */
    plan: wholeNumber(1),
    next: wholeNumber(0),
    ahead: numbers,
    fraction: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    total: wholeNumber(0),
    visits: v.array(wholeNumber(0)),
  }),
  v.check(({ position, visits }) => visits.length === position.size ** 2),
);

/** The counts that take more than a moment, kept from one launch to the next. */
export class Counts {
  readonly finished: CountFile<v.InferOutput<typeof finishedSchema>>;
  readonly stopped: CountFile<v.InferOutput<typeof stoppedSchema>>;
  /** Numbering adds to a count's tally. That is worth keeping only while the app runs. */
  readonly #tallies = new WeakMap<object, Tally>();

  constructor(folder: Folder) {
    const finished = { name: 'counts', what: 'The file of remembered counts' };
    const stopped = { name: 'stopped-counts', what: 'The file of unfinished counts' };
    this.finished = new CountFile(folder, { ...finished, schema: v.array(finishedSchema) }, []);
    this.stopped = new CountFile(folder, { ...stopped, schema: v.array(stoppedSchema) }, []);
  }

  tallyOf(position: Position): Tally | undefined {
    const count = this.finished.find({ position });
    if (!count) return undefined;
    const prefixes = count.prefixes.map(([prefix, solutions]) => [prefix, BigInt(solutions)] as const);
    const tally = this.#tallies.get(count) ?? { total: BigInt(count.total), prefixes: new Map(prefixes) };
    this.#tallies.set(count, tally);
    return tally;
  }

  /** Lends a position's tally, if it has one, to a job that adds to it. */
  async withTally<Answer>(
    position: Position,
    job: (tally?: Tally) => Promise<[Answer, Tally]>,
  ): Promise<Answer> {
    const tally = this.tallyOf(position);
    const [answer, grown] = await job(tally);
    grown.prefixes.forEach((solutions, prefix) => tally?.prefixes.set(prefix, solutions));
    return answer;
  }
}
