import { emptyPosition } from '@shared/board/position';
import { textbookCount } from '@shared/solver/textbook';
import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { countOnPool } from '../../../electron/workers/count';
import { WorkerPool } from '../../../electron/workers/pool';
import { CLI, WORKER } from '../../support/cli';
import { TOTALS } from '../../support/reference';
import { asFast, commandLine, figure, median, repeat, runTimed, timed } from '../measure.js';

const SIZES = [15, 16, 17, 18];

/** The targets against the two peers that the project measures itself by. */
const RATIOS = { takaken: { 16: 5, 17: 5 }, kluev: { mean: 1 } };

const geometricMean = (values) => values.reduce((product, value) => product * value) ** (1 / values.length);

const count = (size, threads) => commandLine(process.execPath, CLI, 'count', size, '--threads', threads);

/** The median of three runs, or one run if it is long. Each must print the published total. */
function timeCount(command, size, clock = 'cpu') {
  const once = () => {
    const run = runTimed(command);
    assert.match(run.stdout, new RegExp(`\\b${TOTALS[size]}\\b`), `${command}: ${run.stdout}${run.stderr}`);
    return run[clock];
  };
  const first = once();
  return first > 8_000 ? first : median([first, ...repeat(2, once)]);
}

/** The median of five counts, after one that starts the workers. */
async function timeOnPool(threads) {
  const pool = new WorkerPool(WORKER, threads);
  const times = [];
  while (times.length < 6) {
    const started = performance.now();
    assert.equal((await countOnPool(pool, emptyPosition(17))).total, TOTALS[17]);
    times.push(performance.now() - started);
  }
  return median(times.slice(1));
}

export default async function* ({ peer: peers = [] }) {
  const starts = repeat(9, () => runTimed(commandLine(process.execPath, '-e', 0)));
  const startUp = (clock) => median(starts.map((run) => run[clock]));
  const ours = {};
  for (const size of SIZES) {
    ours[size] = timeCount(count(size, 1), size) - startUp('cpu');
    yield { work: `\`count ${size}\`, less \`node -e 0\``, measured: `${figure(ours[size])} ms` };
  }

  const textbook = timed(() => assert.equal(BigInt(textbookCount('bitmask', emptyPosition(15))), TOTALS[15]));
  yield asFast('count 15, against the textbook bitmask search', ours[15], textbook);

  for (const { name, command } of peers) {
    const least = RATIOS[name.toLowerCase()] ?? {};
    const theirs = [];
    for (const size of SIZES) {
      theirs.push(timeCount(command.replaceAll('{n}', size), size));
      yield asFast(`count ${size}, against ${name}`, ours[size], theirs.at(-1), least[size]);
    }
    const means = [Object.values(ours), theirs].map(geometricMean);
    yield asFast(`count 15 to 18, geometric mean, against ${name}`, ...means, least.mean);
  }

  const [one, two] = [await timeOnPool(1), await timeOnPool(2)];
  yield asFast('count 17 by the clock, two threads against one, in running workers', two, one, 1.8);
  const cold = [2, 1].map((threads) => timeCount(count(17, threads), 17, 'wall') - startUp('wall'));
  yield asFast('the same as a command, which starts and warms up each worker', ...cold);

  const longest = timeCount(count(19, availableParallelism()), 19, 'wall');
  yield { work: '`count 19` on all cores, by the clock', measured: `${figure(longest / 1000)} s` };
}
