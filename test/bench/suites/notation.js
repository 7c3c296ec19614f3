import { takeIn } from '@shared/exchange/take-in';
import { FORMATS } from '@shared/notation/format';
import { exportBytes, SolutionWriter } from '@shared/notation/solution-writer';
import assert from 'node:assert/strict';
import { refusalOf } from '../../support/reading';
import { FIRST_SOLUTIONS } from '../../support/reference';
import { atMost, figure, median, repeat, timed } from '../measure.js';

const SIZE = 14;
const LARGE = 16e6;

/** A text of about `bytes`, as `solve` writes it, and the number of boards in it. */
function solutionsText(format, bytes) {
  const total = Math.floor(bytes / (exportBytes(format, SIZE, 2) - exportBytes(format, SIZE, 1)));
  const writer = new SolutionWriter(format, SIZE);
  const chunks = [];
  for (let board = 0; board < total; board++) {
    writer.add(FIRST_SOLUTIONS[SIZE]);
    if (writer.full) chunks.push(writer.take());
  }
  return { total, text: Buffer.concat([...chunks, writer.end()]).toString() };
}

/** Milliseconds, and the most megabytes by which the heap grew, garbage included. */
function reading({ total, text }) {
  const before = process.memoryUsage().heapUsed;
  let peak = before;
  let seen = 0;
  const sample = (board) => {
    if (seen++ % 1000 === 0) peak = Math.max(peak, process.memoryUsage().heapUsed);
    return board;
  };
  const time = timed(() => assert.equal(takeIn(text, sample).boards.total, total));
  return { time, megabytes: (peak - before) / 1e6 };
}

export default async function* () {
  const growths = [];
  for (const format of FORMATS) {
    const small = solutionsText(format, LARGE / 10);
    const smallTime = median(repeat(5, () => reading(small).time));
    const { time, megabytes } = reading(solutionsText(format, LARGE));
    growths.push(megabytes);
    // Ten times the text should take ten times as long. The rest allows for noise.
    yield {
      work: `read 1.6 MB and 16 MB of \`${format}\`${format === 'json' ? ', all on one line' : ''}`,
      measured: `${figure(smallTime)} ms and ${figure(time)} ms`,
      target: 'at most 15× as long',
      met: time <= 15 * smallTime,
    };
  }
  yield atMost('heap growth while reading 16 MB, worst format', Math.max(...growths), 100, 'MB');

  const refusals = {
    '16 MB of nested brackets': ['['.repeat(LARGE), /nested/],
    'one 16 MB row of a grid': ['. '.repeat(LARGE / 2), /too long/],
    'one 16 MB list': [`[${'1,'.repeat(LARGE / 2)}]`, /size 32/],
    '17 MB of text': ['2413\n'.repeat(17e6 / 5), /16 MB/],
  };
  for (const [name, [text, cause]] of Object.entries(refusals)) {
    const time = timed(() => assert.match(refusalOf(text), cause));
    yield atMost(`refuse ${name}`, time, 100);
  }
}
