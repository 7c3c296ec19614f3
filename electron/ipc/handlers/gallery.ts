import { emptyPosition } from '@shared/board/position';
import type { galleryRequests } from '@shared/requests/gallery';
import type { MainServices } from '../../app/services';
import { Counter } from '../../gallery/counter';
import { exportKind, exportName, exportSolutions } from '../../gallery/export';
import type { Handlers } from '../handler';

const PNG = { name: 'PNG picture', extensions: ['png'] };
const SVG = { name: 'SVG picture', extensions: ['svg'] };

export function galleryHandlers({
  counts,
  workers,
  dialogs,
}: MainServices): Handlers<typeof galleryRequests> {
  const counter = new Counter(workers, counts);

  return {
    lookUpCount: (what, call) => counter.lookUp(what, call),
    countSolutions: (what, call) => counter.count(what, call),
    walkSolutions: (way, call) => workers.run('walk', way, call),
    solutionsFrom: (page, call) =>
      counts.withTally(page.position, (tally) => workers.run('solutionsFrom', { ...page, tally }, call)),
    numberSolution: (solution, call) =>
      counts.withTally(emptyPosition(solution.length), (tally) =>
        workers.run('numberSolution', { solution, tally }, call),
      ),
    randomSolution: (what, call) => workers.run('randomSolution', what, call),
    markBoards: (order, call) => workers.run('markBoards', order, call),
    exportSolutions: async (order, call) => {
      const tally = counts.tallyOf(order.position);
      let written: number | undefined;
      await dialogs.save(call, exportName(order), exportKind(order), async (path) => {
        written = await exportSolutions(workers, { ...order, tally }, path, call);
      });
      return written;
    },
    savePicture: ({ name, png }, call) => dialogs.saveData(call, name, PNG, () => png),
    saveSvg: ({ name, svg }, call) => dialogs.saveData(call, name, SVG, () => svg),
    savePoster: (name, call) => dialogs.savePdf(call, name),
  };
}
