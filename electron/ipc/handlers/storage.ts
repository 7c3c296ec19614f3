import { collectionOf } from '@shared/records/records';
import { shelved } from '@shared/library/shelf';
import type { storageRequests } from '@shared/requests/storage';
import { nativeTheme } from 'electron';
import type { MainServices } from '../../app/services';
import type { Handlers } from '../handler';

export function storageHandlers({ store, library, workers }: MainServices): Handlers<typeof storageRequests> {
  const { preferences } = store;
  const { opening } = library;
  return {
    resume: () => ({ game: library.inPlay(), preferences: preferences.get() }),
    savePreferences: (chosen) => {
      preferences.set(chosen);
      nativeTheme.themeSource = chosen.theme;
    },
    saveGame: (update) => {
      library.save(update);
      // Whoever is moving may want a hint next; an app at rest needs no worker.
      if (update.keptMoves > 0 && update.newMoves.length > 0) workers.warm('hint');
    },
    openGame: (intent) => library.open(intent),
    dailyGame: async (daily) => {
      const game = await opening.gameOfDay(daily);
      if (!game) void opening.supply.daily(daily);
      return game && shelved(game);
    },
    preparePractice: (topic) => void opening.supply.practice.prepare(topic),
    listGames: async ({ count, keep }) => (await library.games()).unfinished(count, keep),
    setRemoved: ({ id, removed }) => void store.games.amend(id, (game) => ({ ...game, removed })),
    records: () => library.records(),
    collection: async (size) => collectionOf(await store.games.outcomes(), size),
  };
}
