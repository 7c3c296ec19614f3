import type { galleryRequests } from '@shared/requests/gallery';
import { saveWithDialog } from '../../app/file-dialogs';
import type { Services } from '../../app/services';
import { Counter } from '../../gallery/counter';
import { Counts } from '../../gallery/counts';
import { exportKind, exportName } from '../../gallery/export';
import { Finder } from '../../gallery/finder';
import { StoppedCounts } from '../../gallery/stopped-counts';
import { countTurned, lookUpTurned } from '../../gallery/turned';
import { writeAtomically } from '../../storage/write-atomically';
import type { Handlers } from '../handler';

const PNG = { name: 'PNG picture', extensions: ['png'] };
const SVG = { name: 'SVG picture', extensions: ['svg'] };

export function galleryHandlers(services: Services): Handlers<typeof galleryRequests> {
  const counts = new Counts(services.store.folder);
  const counter = new Counter(services.pool, counts, new StoppedCounts(services.store.folder));
  const finder = new Finder(services, counts);

  return {
    lookUpCount: ({ position, turn }, { signal }) =>
      turn ? lookUpTurned(services, position, turn, signal) : counter.lookUp(position, signal),
    countSolutions: ({ position, turn }, call) =>
      turn ? countTurned(services.pool, position, turn, call) : counter.count(position, call),
    heatMap: (position, call) => counter.heat(position, call),
    walkSolutions: (way, { signal }) => finder.walk(way, signal),
    solutionsFrom: (page, { signal }) => finder.page(page, signal),
    numberSolution: (solution, { signal }) => finder.numberOf(solution, signal),
    randomSolution: (what, { signal }) => finder.random(what, signal),
    exportSolutions: async (order, call) => {
      let written: number | undefined;
      await saveWithDialog(call.window, exportName(order), exportKind(order), async (path) => {
        written = await finder.export(order, path, call);
      });
      return written;
    },
    savePicture: ({ name, png }, { window }) =>
      saveWithDialog(window, name, PNG, (path) => writeAtomically(path, png)),
    saveSvg: ({ name, svg }, { window }) =>
      saveWithDialog(window, name, SVG, (path) => writeAtomically(path, svg)),
    savePoster: (name, { window }) =>
      saveWithDialog(window, name, { name: 'PDF', extensions: ['pdf'] }, async (path) =>
        writeAtomically(path, await window.webContents.printToPDF({ pageSize: 'A4' })),
      ),
  };
}
