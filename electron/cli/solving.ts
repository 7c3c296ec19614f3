import type { Position, Solution } from '@shared/board/position';
import { batchesOf, familyLeaders, type Batches, type List } from '@shared/gallery/list';
import { sliceBatches } from '@shared/gallery/slice';
import type { Format } from '@shared/notation/format';
import { SolutionWriter } from '@shared/notation/solution-writer';
import { estimate } from '@shared/solver/count/estimate';
import { tallyFrom } from '@shared/solver/count/tally';
import { countDistinct } from '@shared/solver/list/distinct';
import { solutionAt } from '@shared/solver/list/numbering';
import { textbookSolutions } from '@shared/solver/textbook';
import type { Algorithm } from '@shared/solver/textbook/search';
import { isUnchangedBy, type Turn } from '@shared/solver/count/turn';
import { groupDigits, plural } from '@shared/words';
import { fstatSync } from 'node:fs';
import { BadInput } from './bad-input';
import { checkList, countOf, isSmall } from './counting';
import { print, showStatus } from './output';

export interface SolveOptions {
  readonly format: Format;
  readonly algorithm?: Algorithm;
  readonly distinct?: true;
  readonly symmetry?: Turn;
  readonly from?: number;
  readonly limit?: number;
}

/** Solutions that come slowly are printed at least this often. */
const FLUSH_MS = 50;
/** A start this near to the beginning is reached sooner without a count. */
const NEAR_FRACTION = 1 / 200;

export async function printSolutions(position: Position, options: SolveOptions): Promise<void> {
  const { format, algorithm, distinct, symmetry: turn, from = 1, limit = Infinity } = options;
  const list = { position, distinct, turn };
  checkList(list);
  if (algorithm && position.regions)
    throw new BadInput('--algorithm needs a Classic board, but this one has regions.');

  // A search cannot look up to draw, so the line goes up before any that may be slow.
  if (!isSmall(position)) showStatus(findingText(from));
  const first = options.from && !turn ? await solutionNumbered(from, list) : undefined;
  // Only the plain list can be entered in the middle.
  const [batches, skip] =
    first && !algorithm && !distinct
      ? [startingAt(first, list), 0]
      : [algorithm ? textbookBatches(algorithm, list) : batchesOf(list), from - 1];

  const writer = new SolutionWriter(format, position.size);
  const toFile = fstatSync(1).isFile();
  let [passed, printed, flushed] = [0, 0, Date.now()];
  for (const { solutions, skipped } of sliceBatches(batches, skip, limit)) {
    const isFirst = printed === 0 && solutions.length > 0;
    if (isFirst) showStatus('');
    for (const chunk of write(writer, solutions)) await print(chunk);
    printed += solutions.length;
    passed = skipped;
    if (!isFirst && Date.now() - flushed < FLUSH_MS) continue;
    if (printed === 0) showStatus(findingText(from, passed));
    else await print(writer.take());
    // Anywhere but in a file, the solutions may reach the terminal, where the line would break into them.
    if (printed > 0 && !isFirst && toFile)
      showStatus(`${plural(printed, 'solution')} written… Ctrl+C stops.`);
    flushed = Date.now();
  }
  showStatus('');
  if (options.from && printed === 0) throw pastTheEnd(from, passed, list);
  await print(writer.end());
}

function findingText(number: number, passed = 0): string {
  const so = passed > 0 ? `: passed ${groupDigits(passed)}` : '';
  return `Finding solution ${groupDigits(number)}${so}… Ctrl+C stops.`;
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

/** Among all the position's solutions. Refuses a number past the list's end, which for families comes sooner. */
async function solutionNumbered(from: number, list: List): Promise<Solution> {
  const { position, distinct } = list;
  const near = !isSmall(position) && from < Number(estimate(position).total) * NEAR_FRACTION;
  const early = near && solutionAt(position, BigInt(from));
  if (early) return early;

  const tally = tallyFrom(position, await countOf(position, true));
  const total = distinct ? countDistinct(position.size, tally.total) : tally.total;
  if (!isSmall(position)) showStatus(findingText(from));
  const solution = from <= total && solutionAt(position, BigInt(from), tally);
  if (solution) return solution;
  throw pastTheEnd(from, total, list);
}

function pastTheEnd(from: number, total: number | bigint, { distinct, turn }: List): BadInput {
  const noun = `${distinct ? 'distinct ' : ''}${turn ? 'symmetric ' : ''}solution`;
  return new BadInput(`--from ${from} is past the end: this board has ${plural(total, noun)}.`);
}

function textbookBatches(algorithm: Algorithm, { position, distinct, turn }: List): Batches {
  function* each(): Batches {
    for (const solution of textbookSolutions(algorithm, position)) {
      yield !turn || isUnchangedBy(turn, solution) ? [solution] : [];
    }
  }
  return distinct ? familyLeaders(each()) : each();
}

function* startingAt(first: Solution, list: List): Batches {
  yield [first];
  yield* batchesOf(list, first);
}
