import type { Position, Solution } from '@shared/board/position';
import type { Format } from '@shared/notation/format';
import { SolutionWriter } from '@shared/notation/solution-writer';
import { leadsFamily } from '@shared/solver/distinct';
import { estimate } from '@shared/solver/estimate';
import { listBatches } from '@shared/solver/listing';
import { solutionAt } from '@shared/solver/numbering';
import { textbookSolutions } from '@shared/solver/textbook';
import type { Algorithm } from '@shared/solver/textbook/search';
import { plural } from '@shared/words';
import { BadInput } from './bad-input';
import { checkDistinct, isSmall, tallyOf, totalOf } from './counting';
import { print } from './output';

export interface SolveOptions {
  readonly format: Format;
  readonly algorithm?: Algorithm;
  readonly distinct?: true;
  readonly from?: number;
  readonly limit?: number;
}

/** Solutions that come slowly are printed at least this often. */
const FLUSH_MS = 50;
/** A start this near to the beginning is reached sooner without a count. */
const NEAR_FRACTION = 1 / 200;

export async function printSolutions(position: Position, options: SolveOptions): Promise<void> {
  checkDistinct(position, options.distinct);
  const batches = await batchesFrom(position, options);
  const writer = new SolutionWriter(options.format, position.size);
  let left = options.limit ?? Infinity;
  let flushed = Date.now();
  for (const batch of batches) {
    for (const chunk of write(writer, batch.slice(0, left))) await print(chunk);
    left -= batch.length;
    if (left <= 0) break;
    if (Date.now() - flushed < FLUSH_MS) continue;
    await print(writer.take());
    flushed = Date.now();
  }
  await print(writer.end());
}

/** The chunks that these solutions fill. */
function write(writer: SolutionWriter, solutions: readonly Solution[]): Uint8Array[] {
  const chunks = [];
  for (const solution of solutions) {
    writer.add(solution);
    if (writer.full) chunks.push(writer.take());
  }
  return chunks;
}

type Batches = Iterable<readonly Solution[]>;

async function batchesFrom(
  position: Position,
  { algorithm, distinct, from }: SolveOptions,
): Promise<Batches> {
  const all = algorithm
    ? textbookBatches(algorithm, position, distinct)
    : listBatches(position, { distinct });
  if (from === undefined) return all;

  const first = await solutionNumbered(from, position, distinct);
  // Only the plain order can be entered in the middle.
  return (algorithm ?? distinct) ? skipping(from - 1, all) : startingAt(first, position);
}

/** Refuses a number past the end, which for distinct solutions comes sooner. */
async function solutionNumbered(from: number, position: Position, distinct?: true): Promise<Solution> {
  const near = !isSmall(position) && from < Number(estimate(position).total) * NEAR_FRACTION;
  const early = near && solutionAt(position, BigInt(from));
  if (early) return early;

  const tally = await tallyOf(position);
  const total = totalOf(position, tally, distinct);
  const solution = from <= total && solutionAt(position, BigInt(from), tally);
  if (solution) return solution;
  const solutions = plural(total, distinct ? 'distinct solution' : 'solution');
  throw new BadInput(`--from ${from} is past the end: this board has ${solutions}.`);
}

function* textbookBatches(algorithm: Algorithm, position: Position, distinct?: true): Batches {
  for (const solution of textbookSolutions(algorithm, position)) {
    if (!distinct || leadsFamily(solution)) yield [solution];
  }
}

function* startingAt(first: Solution, position: Position): Batches {
  yield [first];
  yield* listBatches(position, { after: first });
}

function* skipping(count: number, batches: Batches): Batches {
  let left = count;
  for (const batch of batches) {
    if (left < batch.length) yield batch.slice(Math.max(0, left));
    left -= batch.length;
  }
}
