import { checkSize, Misread } from '../misread';
import { certain, type ReadBoard } from '../reading';
import type { Fields } from './brackets';
import { positionOfPairs, type Pair } from './pairs';

/** What `check --json` and `puzzle --json` print: `{"size":4,"queens":[[0,1]],"blocked":[]}`. */
export function readRecord({ fields, line }: Fields): ReadBoard {
  const { size, queens, blocked = [] } = fields;
  if (
    typeof size !== 'number' ||
    !Number.isInteger(size) ||
    !Array.isArray(queens) ||
    !Array.isArray(blocked)
  ) {
    throw new Misread(line, 'A board written as an object needs a "size" and a list of "queens".');
  }
  const pairsOf = (list: unknown[]): Pair[] => list.map((numbers) => ({ numbers, line, base: 0 }));
  return {
    form: 'json',
    line,
    ...certain(positionOfPairs(checkSize(size, line), pairsOf(queens), pairsOf(blocked))),
  };
}
