/**
 * Work that a search may still do, in nodes: one queen tried in JavaScript, about a tenth of a microsecond.
 * Counting work, not time, gives the same answer on every machine. Below zero, the search has given up.
 */
export interface Budget {
  nodes: number;
}

/** About what making a `Branch` costs. */
export const BRANCH_NODES = 5;

export function unlimited(): Budget {
  return { nodes: Infinity };
}
