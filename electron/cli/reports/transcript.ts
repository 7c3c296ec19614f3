import type { ShownState, StepFrame } from '@shared/algorithms/frame';
import { binary } from '@shared/algorithms/masks';
import { allFrames } from '@shared/algorithms/run';
import { markdownLines, tableRow } from '@shared/algorithms/table';
import type { Subject } from '@shared/algorithms/trail';
import { pairsOf } from '@shared/notation/record';

/** The dry-run table of a run's first `limit` steps, a line at a time. */
export function tableTranscript(subject: Subject, limit: number): Iterable<string> {
  const { size } = subject.position;
  return markdownLines(
    eachFrame(subject, limit, (frame) => tableRow(frame, size)),
    size,
  );
}

/** A line of JSON for each of a run's first `limit` steps. */
export function jsonTranscript(subject: Subject, limit: number): Iterable<string> {
  return eachFrame(subject, limit, ({ action, square, counters, rejection, queens, state }) =>
    JSON.stringify({
      action,
      ...square,
      step: counters.steps,
      clashes: rejection?.clashes.map(({ lane, queen }) => ({ lane: lane.kind, queen: pairsOf([queen])[0] })),
      queens: pairsOf(queens),
      ...fieldsOf(state, subject.position.size),
    }),
  );
}

function* eachFrame<T>(subject: Subject, limit: number, write: (frame: StepFrame) => T): Generator<T, void> {
  for (const frame of allFrames(subject)) {
    if (frame.counters.steps > limit) return;
    yield write(frame);
  }
}

function fieldsOf(state: ShownState, size: number): object {
  switch (state.algorithm) {
    case 'scan':
      return { compared: pairsOf(state.compared) };
    case 'sets':
      return {
        cols: state.sets.column,
        diagonals: state.sets.diagonal,
        antiDiagonals: state.sets.antiDiagonal,
      };
    case 'bitmask':
      return Object.fromEntries(
        Object.entries(state.masks).map(([name, mask]) => [name, binary(mask, size)]),
      );
  }
}
