import type { galleryRequests } from '@shared/requests/gallery';
import type { Services } from '../../app/services';
import { Counter } from '../../gallery/counter';
import { Counts } from '../../gallery/counts';
import { exportKind, exportName } from '../../gallery/export';
import { Finder } from '../../gallery/finder';
import { StoppedCounts } from '../../gallery/stopped-counts';
import { countTurned, lookUpTurned } from '../../gallery/turned';
import type { Handlers } from '../handler';

const PNG = { name: 'PNG picture', extensions: ['png'] };
const SVG = { name: 'SVG picture', extensions: ['svg'] };

export function galleryHandlers(services: Services): Handlers<typeof galleryRequests> {
  const counts = new Counts(services.store.folder);
  const counter = new Counter(services.workers, counts, new StoppedCounts(services.store.folder));
  const finder = new Finder(services.workers, counts);

  return {
    lookUpCount: ({ position, turn }, { signal }) =>
      turn ? lookUpTurned(services.workers, position, turn, signal) : counter.lookUp(position, signal),
    countSolutions: ({ position, turn }, call) =>
      turn ? countTurned(services.workers, position, turn, call) : counter.count(position, call),
    heatMap: (position, call) => counter.heat(position, call),
    walkSolutions: (way, { signal }) => finder.walk(way, signal),
    solutionsFrom: (page, { signal }) => finder.page(page, signal),
    numberSolution: (solution, { signal }) => finder.numberOf(solution, signal),
    randomSolution: (what, { signal }) => finder.random(what, signal),
    markBoards: (order, { signal }) => services.workers.run('markBoards', order, { signal }),
    exportSolutions: async (order, call) => {
      let written: number | undefined;
      await services.dialogs.save(call, exportName(order), exportKind(order), async (path) => {
        written = await finder.export(order, path, call);
      });
      return written;
    },
    savePicture: ({ name, png }, call) => services.dialogs.saveData(call, name, PNG, () => png),
    saveSvg: ({ name, svg }, call) => services.dialogs.saveData(call, name, SVG, () => svg),
    savePoster: (name, call) => services.dialogs.savePdf(call, name),
  };
}
