import type { Solution } from '../board/position';
import type { Slice } from './slice';

/** The indices from `from` up to, but not including, `to`. */
export type ListSpan = readonly [from: number, to: number];

/** A walk from a known solution, or from just outside either end. */
export interface WalkPlan {
  readonly origin: number;
  readonly after?: Solution;
  readonly backwards: boolean;
  readonly skip: number;
  readonly count: number;
}

/** Solutions kept on each side of those in view. */
const MARGIN = 300;
const MOST_CHECKPOINTS = 1_000;

/** What is known of a long list of solutions, in constant memory: those near the view, and some checkpoints. */
export class SolutionCache {
  /** Unknown until a count, or a walk to the end, tells it. */
  length: number | undefined;
  /** How far into the list any walk has been. */
  reach = 0;

  readonly #near = new Map<number, Solution>();
  /** Where long walks paused, so that the next has less far to go. */
  readonly #checkpoints = new Map<number, Solution>();

  at(index: number): Solution | undefined {
    return this.#near.get(index);
  }

  /** The part of a span that is still to be fetched. */
  gapIn(span: ListSpan): ListSpan | undefined {
    let [from, to] = [Math.max(0, span[0]), Math.min(span[1], this.length ?? Infinity)];
    while (from < to && this.#near.has(from)) from++;
    while (from < to && this.#near.has(to - 1)) to--;
    return from < to ? [from, to] : undefined;
  }

  /** The shortest walk that fills a gap. */
  planWalk([from, to]: ListSpan): WalkPlan {
    const count = to - from;
    let best: WalkPlan = { origin: -1, backwards: false, skip: from, count };
    const consider = (after: Solution | undefined, origin: number): void => {
      const backwards = origin >= to;
      const skip = backwards ? origin - to : from - origin - 1;
      if (skip >= 0 && skip < best.skip) best = { origin, after, backwards, skip, count };
    };
    if (this.length !== undefined) consider(undefined, this.length);
    this.#near.forEach(consider);
    this.#checkpoints.forEach(consider);
    return best;
  }

  noteWalk({ origin, backwards, skip }: WalkPlan, { skipped, solutions, ended }: Slice): void {
    const indexOf = (at: number): number => origin + (backwards ? -1 : 1) * (1 + skipped + at);
    solutions.forEach((solution, at) => this.note(indexOf(at), solution));
    if (ended && !backwards) this.length = indexOf(solutions.length);
    if (skipped < skip && solutions.length > 0) this.#addCheckpoint(indexOf(0), solutions[0]);
  }

  note(index: number, solution: Solution): void {
    this.#near.set(index, solution);
    this.reach = Math.max(this.reach, index + 1);
  }

  /** Forgets the solutions that are far from all of the spans. */
  keepNear(spans: readonly ListSpan[]): void {
    for (const index of this.#near.keys()) {
      if (!spans.some(([from, to]) => index >= from - MARGIN && index < to + MARGIN))
        this.#near.delete(index);
    }
  }

  #addCheckpoint(index: number, solution: Solution): void {
    if (this.#checkpoints.size >= MOST_CHECKPOINTS) {
      const inOrder = [...this.#checkpoints.keys()].sort((a, b) => a - b);
      for (const crowded of inOrder.filter((_, at) => at % 2 === 1)) this.#checkpoints.delete(crowded);
    }
    this.#checkpoints.set(index, solution);
  }
}
