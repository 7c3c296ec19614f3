import { clamp } from '../range';
import { stopSearch } from '../solver/textbook';
import { frameOf, openingFrame, type Frame, type StepFrame } from './frame';
import type { IndexedRun } from './indexed-run';
import { countersOf, follow, type Counters, type Subject, type Trail } from './trail';
import { treeOf, type TreeNode } from './tree';

// Steps are numbered from 1 to `totals.steps`, and step 0 is the start. Each answer here is found by searching on
// from the nearest checkpoint, so there is no history to keep, and going back is the same as going forward.

export interface RunMoment extends Frame {
  readonly tree: TreeNode;
}

/** A step outside the run is taken as its nearer end. */
export function momentAt(run: IndexedRun, step: number): RunMoment {
  const wanted = clamp(Math.round(step), 0, run.totals.steps);
  let moment: RunMoment = { ...openingFrame(run), tree: treeOf([]) };
  if (wanted === 0) return moment;
  follow(run, checkpointBefore(run, 'steps', wanted), ({ steps }, trail, state) => {
    if (steps < wanted) return;
    moment = { ...frameOf(run, trail, state), tree: treeOf(trail) };
    stopSearch();
  });
  return moment;
}

/** The frames of those steps from `first` to `last` that are in the run. */
export function framesBetween(run: IndexedRun, first: number, last: number): StepFrame[] {
  const frames: StepFrame[] = [];
  follow(run, checkpointBefore(run, 'steps', first), ({ steps }, trail, state) => {
    if (steps > last) stopSearch();
    if (steps >= first) frames.push(frameOf(run, trail, state));
  });
  return frames;
}

/** The step that finds a solution, by its number. The next after a frame is `counters.solutions + 1`. */
export function stepOfSolution(run: IndexedRun, number: number): number | undefined {
  if (number < 1 || number > run.totals.solutions) return undefined;
  let found: number | undefined;
  follow(run, checkpointBefore(run, 'solutions', number), ({ steps, solutions }) => {
    if (solutions < number) return;
    found = steps;
    stopSearch();
  });
  return found;
}

function checkpointBefore({ checkpoints }: IndexedRun, counter: keyof Counters, value: number): Trail {
  return checkpoints.findLast((trail) => countersOf(trail)[counter] < value) ?? [];
}

const BATCH_STEPS = 256;

/** Every frame from the first, with no index, searching only a little ahead of the reader. */
export function* allFrames(subject: Subject): Generator<StepFrame, void> {
  const resumeFrom: Trail[] = [[]];
  for (let from; (from = resumeFrom.pop());) {
    const batch: StepFrame[] = [];
    follow(subject, from, ({ action }, trail, state) => {
      if (batch.push(frameOf(subject, trail, state)) < BATCH_STEPS || action !== 'place') return;
      resumeFrom.push(trail);
      stopSearch();
    });
    yield* batch;
  }
}
