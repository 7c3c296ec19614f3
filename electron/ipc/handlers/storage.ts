import { collectionOf, recordsOf } from '@shared/records/records';
import { hadHelp } from '@shared/library/summary';
import type { storageRequests } from '@shared/requests/storage';
import { nativeTheme } from 'electron';
import type { Services } from '../../app/services';
import type { Handlers } from '../handler';

export function storageHandlers({ store, workers }: Services): Handlers<typeof storageRequests> {
  const { games, preferences } = store;
  return {
    resume: () => ({ game: games.current(), preferences: preferences.get() }),
    savePreferences: (chosen) => {
      preferences.set(chosen);
      nativeTheme.themeSource = chosen.theme;
    },
    saveGame: (update) => {
      games.save(update);
      // Whoever is moving may want a hint next; an app at rest needs no worker.
      if (update.keptMoves > 0 && update.newMoves.length > 0) workers.warm('hint');
    },
    loadGame: (id) => games.load(id),
    findGame: (puzzle) => games.withPuzzle(puzzle),
    hadHelp: async (puzzle) => hadHelp(await games.outcomes(), puzzle),
    listGames: (count) => games.unfinished(count),
    setRemoved: ({ id, removed }) => games.setRemoved(id, removed),
    records: async () => recordsOf(await games.outcomes()),
    collection: async (size) => collectionOf(await games.outcomes(), size),
  };
}
