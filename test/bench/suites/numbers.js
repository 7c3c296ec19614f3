import { compareSolutions, emptyPosition } from '@shared/board/position';
import { listSolutions } from '@shared/solver/list/listing';
import { solutionNumber, solutionAt } from '@shared/solver/list/numbering';
import { tallyFrom } from '@shared/solver/count/tally';
import { drive } from '../../../electron/workers/driver';
import { Workers } from '../../../electron/workers/workers';
import { queensAt } from '../../support/boards';
import { WORKER } from '../../support/cli';
import { solves } from '../../support/oracle';
import { FIRST_SOLUTIONS, TOTALS } from '../../support/reference';
import { allRight, figure, repeat } from '../measure.js';

// Counts too long for the tests, checked against OEIS and against each other.

const workers = new Workers(WORKER);

/** Each count of the first row comes from the whole board's map, and again from a count with that queen fixed. */
async function firstRow(position, { prefixes }) {
  const right = [];
  for (const col of [0, position.size >> 2, position.size >> 1]) {
    const { sum } = await drive(workers, { ...position, queens: queensAt(col) }, 'count');
    right.push([col, position.size - 1 - col].every((each) => prefixes.get(String(each)) === sum.total));
  }
  return right;
}

/** Solution k is valid, is numbered k, is followed in the list by k + 1, and mirrors the kth from the end. */
function isNumberedRight(position, tally, number) {
  const [solution, next, opposite] = [number, number + 1n, tally.total + 1n - number].map((each) =>
    solutionAt(position, each, tally),
  );
  const mirrored = opposite.map((col) => position.size - 1 - col);
  const [listed] = listSolutions(position, { after: solution });
  return (
    solves(solution, position) &&
    (number > 1n || compareSolutions(solution, FIRST_SOLUTIONS[position.size]) === 0) &&
    solutionNumber(position, solution, tally) === number &&
    compareSolutions(listed, next) === 0 &&
    compareSolutions(mirrored, solution) === 0
  );
}

export default async function* () {
  for (const size of [18, 19]) {
    const position = emptyPosition(size);
    const started = performance.now();
    const tally = tallyFrom(position, (await drive(workers, position, 'map')).sum);
    const seconds = (performance.now() - started) / 1000;
    yield {
      work: `the count and heat map of ${size} on all cores, by the clock`,
      measured: `${figure(seconds)} s`,
    };

    const added = [...tally.prefixes.values()].reduce((sum, each) => sum + each);
    const totals = [tally.total, added].map((total) => total === TOTALS[size]);
    yield allRight(`the total of ${size}, and the sum of its first row, against OEIS`, totals);
    yield allRight(
      `first-row counts of ${size}, against counts with that queen fixed`,
      await firstRow(position, tally),
    );
    const numbers = repeat(3, (at) => 1n + (tally.total * BigInt(at)) / 7n);
    yield allRight(
      `numbered solutions of ${size}, against their numbers, neighbours and mirrors`,
      numbers.map((number) => isNumberedRight(position, tally, number)),
    );
  }
}
