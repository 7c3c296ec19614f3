import { updateBetween } from '@shared/play/game-update';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach } from 'vitest';
import { openStore } from '../../electron/storage/store';
import { freeGame, withQueens, won } from './games';

export const A = { ...withQueens(freeGame(8, 'a'), 0, 4), playedAt: 1 };
export const B = { ...withQueens(freeGame(6, 'b'), 1), playedAt: 2 };
export const WON = won(freeGame(4, 'won'), [1, 3, 0, 2]);

export const shelf = async (store) => (await store.games.unfinished(100)).games.map(({ id }) => id);

/** Gives each test of the file an empty data folder. Each `open` is a launch of the app on it. */
export function useDataFolder() {
  const [notices, troubles, opened] = [[], [], []];
  let root;
  beforeEach(() => {
    root = mkdtempSync(join(tmpdir(), 'queenside-'));
    for (const list of [notices, troubles, opened]) list.length = 0;
  });
  afterEach(async () => {
    for (const store of opened) await store.folder.flush();
    rmSync(root, { recursive: true });
  });

  function open(claim) {
    const onNotice = (text) => notices.push(text);
    opened.push(openStore(root, { onNotice, onTrouble: (error) => troubles.push(error), claim }));
    return opened.at(-1);
  }

  async function play(...games) {
    const store = open();
    for (const game of games) store.games.save(updateBetween(undefined, game));
    await store.folder.flush();
    return store;
  }

  return { notices, troubles, open, play, file: (name) => join(root, name) };
}
