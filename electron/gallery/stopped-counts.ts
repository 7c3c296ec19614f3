import type { Position } from '@shared/board/position';
import { positionSchema, wholeNumber } from '@shared/board/schema';
import { PLAN_VERSION } from '@shared/solver/count/plan';
import * as v from 'valibot';
import { Document } from '../storage/document';
import type { Folder } from '../storage/folder';
import type { Checkpoint } from '../workers/driver';
import { keyOf, withinLimit } from './counts';

const stoppedSchema = v.pipe(
  v.object({
    position: positionSchema,
    /** The `PLAN_VERSION` whose units `next` and `ahead` are. */
    plan: wholeNumber(1),
    next: wholeNumber(0),
    ahead: v.pipe(v.array(wholeNumber(0)), v.readonly()),
    fraction: v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
    total: wholeNumber(0),
    visits: v.array(wholeNumber(0)),
  }),
  v.check(({ position, visits }) => visits.length === position.size ** 2),
);

type StoppedCount = v.InferOutput<typeof stoppedSchema>;

/** Where unfinished counts stand, kept from one launch to the next. */
export class StoppedCounts {
  readonly #document: Document<StoppedCount[]>;

  constructor(folder: Folder) {
    const entry = {
      name: 'stopped-counts',
      what: 'The file of unfinished counts',
      schema: v.array(stoppedSchema),
    };
    this.#document = new Document(folder, entry, []);
  }

  find(position: Position): Checkpoint | undefined {
    const key = keyOf(position);
    const stopped = this.#document.get().find((each) => keyOf(each.position) === key);
    if (stopped?.plan !== PLAN_VERSION) return undefined;
    const { next, ahead, fraction, total, visits } = stopped;
    return { next, ahead, fraction, sum: { total: BigInt(total), visits } };
  }

  keep(position: Position, { next, ahead, fraction, sum: { total, visits } }: Checkpoint): void {
    const stopped = { position, plan: PLAN_VERSION, next, ahead, fraction, total: Number(total), visits };
    this.#document.set(withinLimit([...this.#allBut(position), stopped]));
  }

  forget(position: Position): void {
    const others = this.#allBut(position);
    if (others.length < this.#document.get().length) this.#document.set(others);
  }

  #allBut(position: Position): StoppedCount[] {
    const key = keyOf(position);
    return this.#document.get().filter((each) => keyOf(each.position) !== key);
  }
}
