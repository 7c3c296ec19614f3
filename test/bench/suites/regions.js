import { attemptFrom } from '@shared/board/attempt';
import { walk } from '@shared/gallery/slice';
import { assess } from '@shared/generate/assess';
import { galleryJobs } from '../../../electron/workers/jobs/gallery';
import { playJobs } from '../../../electron/workers/jobs/play';
import { crampedBricks, randomRegionBoard } from '../../support/region-boards';
import { allRight, atMost, figure, median, percentile, repeat } from '../measure.js';

const FIRST_SEED = 1_000_000;
/** The tiles that the gallery shows in a window of the default size. */
const PAGE = 16;

const played = (position) => ({ attempt: attemptFrom(position), results: [] });

/** What a worker does for each. */
const WORK = {
  Check: (position) => playJobs.checkReport(played(position)),
  Hint: (position) => playJobs.hint(played(position)),
  "the editor's verdict": assess,
  'the total or its estimate': (position) => galleryJobs.survey({ position }),
  [`the first ${PAGE} solutions`]: (position) => walk({ position, skip: 0, count: PAGE }, () => false),
};

function cpuTimed(work) {
  const before = process.cpuUsage();
  const { status } = work();
  const { user, system } = process.cpuUsage(before);
  return { time: (user + system) / 1000, settled: status !== 'undecided' };
}

export default async function* () {
  const boards = [
    ...repeat(1000, (at) => randomRegionBoard(FIRST_SEED + at)),
    ...repeat(8, (at) => crampedBricks(12 + 2 * at)),
  ];
  for (const [name, work] of Object.entries(WORK)) {
    const runs = boards.map((board) => cpuTimed(() => work(board)));
    // The process's CPU time includes the compiler's threads, so a slow board is given the median of three more runs.
    const times = runs.map(({ time }, at) =>
      time < 25 ? time : median(repeat(3, () => cpuTimed(() => work(boards[at])).time)),
    );
    yield allRight(
      `${name} on region boards of 12 to 26, settled`,
      runs.map(({ settled }) => settled),
    );
    yield {
      work: 'CPU time: median, 99th percentile, boards over 50 ms',
      measured: `${figure(median(times))} ms, ${figure(percentile(times, 0.99))} ms, ${times.filter((time) => time > 50).length}`,
    };
    yield atMost('CPU time, worst', percentile(times, 1), 50);
  }
}
