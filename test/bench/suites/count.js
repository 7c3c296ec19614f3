import { emptyPosition } from '@shared/board/position';
import { textbookCount } from '@shared/solver/textbook';
import assert from 'node:assert/strict';
import { CLI } from '../../support/cli';
import { TOTALS } from '../../support/reference';
import { asFast, commandLine, figure, median, repeat, runTimed, timed } from '../measure.js';

/** The targets against the two peers that the project measures itself by. */
const RATIOS = { takaken: { 16: 5, 17: 5 }, kluev: { 16: 2, 17: 2, 18: 2, 19: 2, 20: 2 } };

const count = (size, threads) => commandLine(process.execPath, CLI, 'count', size, '--threads', threads);

/** The median of five runs, or one run if it is long. Each must print the published total. */
function timeCount(command, size, clock = 'cpu') {
  const once = () => {
    const run = runTimed(command);
    assert.match(run.stdout, new RegExp(`\\b${TOTALS[size]}\\b`), `${command}: ${run.stdout}${run.stderr}`);
    return run[clock];
  };
  const first = once();
  return first > 3_000 ? first : median([first, ...repeat(4, once)]);
}

export default async function* ({ peer: peers = [], sizes }) {
  const starts = repeat(9, () => runTimed(commandLine(process.execPath, '-e', 0)));
  const startUp = median(starts.map(({ cpu }) => cpu));
  for (const size of sizes) {
    const ours = timeCount(count(size, 1), size) - startUp;
    yield { work: `\`count ${size}\`, less \`node -e 0\``, measured: `${figure(ours)} ms` };
    if (size === 15) {
      const textbook = timed(() =>
        assert.equal(BigInt(textbookCount('bitmask', emptyPosition(15))), TOTALS[15]),
      );
      yield asFast('count 15, against the textbook bitmask search', ours, textbook);
    }
    for (const { name, command } of peers) {
      const theirs = timeCount(command.replaceAll('{n}', size), size);
      yield asFast(`count ${size}, against ${name}`, ours, theirs, RATIOS[name.toLowerCase()]?.[size]);
    }
  }

  const [two, one] = [2, 1].map((threads) => timeCount(count(18, threads), 18, 'wall'));
  yield asFast('`count 18` by the clock, from cold, two threads against one', two, one, 1.85);
}
