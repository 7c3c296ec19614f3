import { MAX_SIZE } from '../../board/size';
import type { Fault } from '../faults';

/** What a reader throws at a damaged board. */
export class Misread extends Error {
  readonly fault: Fault;
  /** Where the damage is, if not on the board's first line. */
  readonly line: number | undefined;

  constructor(fault: Fault, line?: number) {
    super(fault[0]);
    this.fault = fault;
    this.line = line;
  }
}

export function checkSize(size: number): number {
  if (size > MAX_SIZE) throw new Misread(['too-large']);
  if (size < 1) throw new Misread(['no-squares']);
  return size;
}

/** What `read` gives, or the `Misread` that it throws. */
export function orMisread<Value>(read: () => Value): Value | Misread {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Misread) return thrown;
    throw thrown;
  }
}
