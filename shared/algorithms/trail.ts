import type { Position } from '../board/position';
import type { Square } from '../board/square';
import { rowsOf } from '../solver/search/rows';
import { textbookSearch } from '../solver/textbook';
import type { Action, Algorithm, SearchState } from '../solver/textbook/search';

/** One search from one starting position. */
export interface Subject {
  readonly algorithm: Algorithm;
  readonly position: Position;
}

export interface Counters {
  readonly steps: number;
  readonly tried: number;
  readonly placed: number;
  /** In the search's own unit, which its description names. */
  readonly checks: number;
  readonly solutions: number;
}

export const NOTHING_YET: Counters = { steps: 0, tried: 0, placed: 0, checks: 0, solutions: 0 };

/** Bitmask works out row 0 before its first step. */
export function startingCounters(algorithm: Algorithm): Counters {
  return { ...NOTHING_YET, checks: algorithm === 'bitmask' ? 1 : 0 };
}

/** A step, with the counters just after it. `steps` is therefore its number, counted from 1. */
export interface SearchStep extends Square, Counters {
  readonly action: Action;
}

/**
 * The steps so far, without those between a queen's placing and her backtrack. It holds at most two steps for
 * each square, and is all that is needed to draw the tree or to resume the search.
 */
export type Trail = readonly SearchStep[];

export function countersOf(trail: Trail): Counters {
  return trail.at(-1) ?? NOTHING_YET;
}

/** The placings of the queens that still stand, from row 0 down. */
export function standingPlacings(trail: Trail): SearchStep[] {
  return trail.filter(({ action }, at) => action === 'place' && trail.at(at + 1)?.action !== 'backtrack');
}

/**
 * Runs the search on from a trail that is empty or ends in a placing, until its end or `stopSearch`. The trail and
 * state that `visit` sees are changed by the next step.
 */
export function follow(
  { algorithm, position }: Subject,
  from: Trail,
  visit: (step: SearchStep, trail: Trail, state: SearchState) => void,
): void {
  const trail = [...from];
  const path = standingPlacings(from);
  const placings = path.map((step) => trail.indexOf(step));
  let repeated = path.length;
  let { steps, tried, placed, checks, solutions } = from.at(-1) ?? startingCounters(algorithm);

  const open = rowsOf(position);
  const search = textbookSearch(algorithm, position);
  search({
    from: path.map(({ col }) => col),
    trace(action, row, col, state) {
      if (repeated > 0) {
        repeated--;
        return;
      }
      steps++;
      if (action === 'backtrack') while (trail.length > placings[row] + 1) trail.pop();
      else if (action === 'solution') solutions++;
      else {
        tried++;
        if (state.algorithm === 'scan') checks += state.compared;
        // A square that the start rules out is skipped without a check.
        else if (state.algorithm === 'sets') checks += (open[row] >>> col) & 1;
        // Bitmask works out the row below each queen that it places.
        else if (row + 1 < position.size) checks++;
      }
      if (action === 'place') {
        placed++;
        placings[row] = trail.length;
      }
      const step = { action, row, col, steps, tried, placed, checks, solutions };
      trail.push(step);
      visit(step, trail, state);
    },
  });
}
