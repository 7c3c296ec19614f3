import { GRADE_NAMES, type Grade } from '@shared/deduce/level';
import { shelved } from '@shared/library/shelf';
import { CHARTED, chartOf, historyOf, type PastWin } from '@shared/records/history';
import { countedWin } from '@shared/records/records';
import { HISTORY_PAGE, type progressRequests } from '@shared/requests/progress';
import { localDay } from '@shared/daily/day';
import { plainText } from '@shared/plain-text';
import { basename } from 'node:path';
import type { MainServices } from '../../app/services';
import { packBackup, readBackup, type Backup } from '../../backup/file';
import { gatherBackup, restoreBackup } from '../../backup/merge';
import type { Handlers } from '../handler';

const BACKUP = { name: 'Queenside backup', extensions: ['queenside'] };

export function progressHandlers(services: MainServices): Handlers<typeof progressRequests> {
  const { store, library, workers, dialogs } = services;
  const history = async (): Promise<PastWin[]> => historyOf(await (await library.games()).wins());
  let chosen: Backup | undefined;

  return {
    review: (id, call) => workers.run('reviewOf', store.games.need(id), call),
    history: async (page) => {
      const all = await history();
      const wins = all.slice(page * HISTORY_PAGE, (page + 1) * HISTORY_PAGE).map((win) => {
        const game = store.games.find(win.id);
        return { ...win, game: game && shelved(game) };
      });
      return { wins, total: all.length };
    },
    charts: async () => {
      const all = await history();
      return (Object.keys(GRADE_NAMES) as Grade[])
        .map((level) => ({ level, wins: chartOf(all, level) }))
        .filter(({ wins }) => wins.length > 0);
    },
    weakSpot: async (_, call) => {
      const latest = (await history()).slice(0, CHARTED);
      return workers.run(
        'weakSpotOf',
        latest.flatMap(({ id }) => store.games.find(id) ?? []),
        call,
      );
    },
    backUp: (_, call) =>
      dialogs.saveData(call, `Queenside ${localDay(new Date())}`, BACKUP, async () =>
        packBackup(await gatherBackup(services)),
      ),
    chooseBackup: async (_, { window, signal }) => {
      const path = await dialogs.open(window);
      if (path === undefined) return undefined;
      chosen = undefined;
      const { 'queenside-backup': madeOn, games, records } = (chosen = await readBackup(path, signal));
      const wins = games.filter(countedWin).length + Object.keys(records).length;
      return { name: plainText(basename(path)), madeOn, games: games.length, wins };
    },
    restore: async (_, call) => {
      if (!chosen) throw new Error('No backup has been chosen.');
      const changed = await restoreBackup(chosen, services, call);
      chosen = undefined;
      return { changed, preferences: store.preferences.get() };
    },
  };
}
