import { emptyPosition } from '@shared/board/position';
import { walk } from '@shared/gallery/slice';
import { countSolutions } from '@shared/solver/count/count';
import { listSolutions } from '@shared/solver/list/listing';
import { solutionAt } from '@shared/solver/list/numbering';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { devNull, tmpdir } from 'node:os';
import { join } from 'node:path';
import { CLI, queenside } from '../../support/cli';
import { FIRST_SOLUTIONS } from '../../support/reference';
import { asFast, atMost, commandLine, median, repeat, runTimed, timed } from '../measure.js';

const TEXTBOOK = join(import.meta.dirname, '../textbook-solve.cjs');
const REPORT_MEMORY =
  "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Through a shell, because a child's peak starts from the size of its parent. */
function peakMegabytes(size) {
  const command = commandLine(process.execPath, '--import', REPORT_MEMORY, CLI, 'solve', size);
  return parseInt(runTimed(`${command} > ${devNull}`).stderr) / 1024;
}

function solveToFile() {
  const folder = mkdtempSync(join(tmpdir(), 'queenside-bench-'));
  const file = join(folder, 'boards.json');
  const [ours, theirs] = [[CLI, 'solve'], [TEXTBOOK]].map((program) => {
    const command = `${commandLine(process.execPath, ...program, 14)} > "${file}"`;
    const cpu = median(repeat(5, () => runTimed(command).cpu));
    return { cpu, text: readFileSync(file, 'latin1').replaceAll(/\s/g, '') };
  });
  rmSync(folder, { recursive: true });
  assert.ok(ours.text === theirs.text, 'The two programs printed different boards.');
  return asFast(
    '`solve 14 > file`, against the textbook search and `JSON.stringify`',
    ours.cpu,
    theirs.cpu,
    3,
  );
}

function verifyAll() {
  const input = queenside(['solve', 12]).stdout;
  const times = repeat(5, () => timed(() => assert.equal(queenside(['verify', '-'], { input }).status, 0)));
  return atMost('`verify` on all 14,200 solutions of size 12, by the clock', median(times), 1000);
}

export default async function* () {
  const firsts = repeat(32, (at) =>
    timed(() => assert.deepEqual(listSolutions(emptyPosition(at + 1)).next().value, FIRST_SOLUTIONS[at + 1])),
  );
  yield atMost('first solution in order, slowest size up to 29', Math.max(...firsts.slice(0, 29)), 100);
  yield atMost('first solution in order, slowest size up to 32', Math.max(...firsts), 300);

  const position = emptyPosition(16);
  const tally = countSolutions(position);
  // Each jump gets the tally as the count left it, with nothing learnt from the other jumps.
  const jumps = repeat(40, (at) =>
    timed(() =>
      assert.ok(solutionAt(position, (tally.total * BigInt(at + 1)) / 41n, structuredClone(tally))),
    ),
  );
  yield atMost('solution number k of size 16, once counted, slowest of 40', Math.max(...jumps), 150);

  yield solveToFile();
  yield verifyAll();
  const symmetric = ['half', 'quarter'].flatMap((turn) =>
    repeat(32, (at) =>
      timed(() => walk({ position: emptyPosition(at + 1), turn, skip: 0, count: 50 }, () => false)),
    ),
  );
  yield atMost('the first 50 symmetric solutions, slowest size and turn', Math.max(...symmetric), 100);
  yield atMost('`solve 15` memory over `solve 12`', peakMegabytes(15) - peakMegabytes(12), 20, 'MB');

  const starts = repeat(21, () =>
    [
      ['-e', 0],
      [CLI, 'solve', 8],
    ].map((args) => timed(() => spawnSync(process.execPath, args))),
  );
  const [node, solve] = [0, 1].map((at) => median(starts.map((pair) => pair[at])));
  yield atMost('`solve 8` from start to end, by the clock', solve / node, 2, '× `node -e 0`');
}
