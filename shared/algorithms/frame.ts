import { laneIndex, lanesThrough, type Lane } from '../board/lane';
import { hasSquare, type Square } from '../board/square';
import { rowsOf } from '../solver/search/rows';
import type { Action, MaskName, SearchState, SetName } from '../solver/textbook/search';
import { standingPlacings, startingCounters, type Counters, type Subject, type Trail } from './trail';

/** A lane that rejects the square being tried, and the queen who holds it. */
interface Clash {
  readonly lane: Lane;
  readonly queen: Square;
}

export interface Rejection {
  /** `blocked` and `given` are the starting position's doing; `attacked` is the search's own finding. */
  readonly cause: 'attacked' | 'given' | 'blocked';
  readonly clashes: readonly Clash[];
}

/** The masks describe `row`: after a placing, the row below the new queen. `free` is what is left to try there. */
export interface ShownMasks {
  readonly algorithm: 'bitmask';
  readonly row: number;
  readonly masks: Readonly<Record<MaskName, number>>;
}

export type ShownState =
  /** When the square is attacked, it is by the last of them. */
  | { readonly algorithm: 'scan'; readonly compared: readonly Square[] }
  /** Each set's entries, oldest first. The ones that clash are the lanes of the frame's `rejection`. */
  | { readonly algorithm: 'sets'; readonly sets: Readonly<Record<SetName, readonly number[]>> }
  | ShownMasks;

/** Everything to show just after a step. Before the first step there is no action and no square. */
export interface Frame {
  readonly action?: Action;
  readonly square?: Square;
  readonly rejection?: Rejection;
  /** The queens that the search has standing, by row, and then the given queens that it has yet to reach. */
  readonly queens: readonly Square[];
  readonly state: ShownState;
  readonly counters: Counters;
}

export interface StepFrame extends Frame {
  readonly action: Action;
  readonly square: Square;
}

export function openingFrame({ algorithm, position }: Subject): Frame {
  const states: Record<typeof algorithm, ShownState> = {
    scan: { algorithm: 'scan', compared: [] },
    sets: { algorithm: 'sets', sets: { column: [], diagonal: [], antiDiagonal: [] } },
    bitmask: {
      algorithm: 'bitmask',
      row: 0,
      masks: { p: 0, cols: 0, ld: 0, rd: 0, free: rowsOf(position)[0] },
    },
  };
  return { queens: position.queens, state: states[algorithm], counters: startingCounters(algorithm) };
}

/** The frame for a trail's last step. It keeps nothing that the search will change. */
export function frameOf({ position }: Subject, trail: Trail, live: SearchState): StepFrame {
  const { action, row, col, ...counters } = trail[trail.length - 1];
  const square = { row, col };
  const placed = standingPlacings(trail).map((step) => ({ row: step.row, col: step.col }));
  const queens = [...placed, ...position.queens.filter((queen) => queen.row >= placed.length)];
  const state = show(live, placed);

  function rejection(): Rejection {
    if (hasSquare(position.blocked, square)) return { cause: 'blocked', clashes: [] };
    const given = clashesWith(position.queens, square);
    if (given.length > 0) return { cause: 'given', clashes: given };
    const tested = state.algorithm === 'scan' ? state.compared : placed;
    return { cause: 'attacked', clashes: clashesWith(tested, square) };
  }

  return {
    action,
    square,
    rejection: action === 'reject' ? rejection() : undefined,
    queens,
    state,
    counters,
  };
}

function show(live: SearchState, placed: readonly Square[]): ShownState {
  switch (live.algorithm) {
    case 'scan':
      return { algorithm: 'scan', compared: placed.slice(0, live.compared) };
    case 'sets': {
      const { algorithm, column, diagonal, antiDiagonal } = live;
      return {
        algorithm,
        sets: { column: [...column], diagonal: [...diagonal], antiDiagonal: [...antiDiagonal] },
      };
    }
    case 'bitmask': {
      const { algorithm, ...masks } = live;
      return { algorithm, row: placed.length, masks };
    }
  }
}

function clashesWith(queens: readonly Square[], square: Square): Clash[] {
  return lanesThrough(square).flatMap((lane) =>
    queens.filter((queen) => laneIndex(lane.kind, queen) === lane.index).map((queen) => ({ lane, queen })),
  );
}
