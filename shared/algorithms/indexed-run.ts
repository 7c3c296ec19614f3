import { countersOf, follow, type Counters, type Subject, type Trail } from './trail';

/** A whole run's totals, and checkpoints from which any of its steps is a short search away. Plain data. */
export interface IndexedRun extends Subject {
  readonly totals: Counters;
  /** In order, starting with the empty trail. */
  readonly checkpoints: readonly Trail[];
}

/** Leaves about 330 checkpoints in the 11 million steps of a 12 × 12 board. */
const CHECKPOINT_STEPS = 32_768;

/** Stands in until the run has been indexed: it shows the start, and has no steps. */
export function blankRun(subject: Subject): IndexedRun {
  return { ...subject, totals: countersOf([]), checkpoints: [[]] };
}

/** Runs the whole search: on a large board, work for a worker. */
export function indexRun({ algorithm, position }: Subject, spacing = CHECKPOINT_STEPS): IndexedRun {
  const checkpoints: Trail[] = [[]];
  let totals = countersOf([]);
  let due = spacing;
  follow({ algorithm, position }, [], (step, trail) => {
    totals = step;
    if (step.steps < due || step.action !== 'place') return;
    checkpoints.push([...trail]);
    due = step.steps + spacing;
  });
  return { algorithm, position, totals, checkpoints };
}
