import { localDay } from '@shared/daily/day';
import { isUntouched } from '@shared/library/keeping';
import { covers } from '@shared/library/merge';
import { withHelp } from '@shared/play/help';
import type { SavedGame } from '@shared/play/saved-game';
import { preferencesSchema, type Draft, type Preferences } from '@shared/stored/preferences';
import { isDeepStrictEqual } from 'node:util';
import * as v from 'valibot';
import type { Counts } from '../gallery/counts';
import type { Library } from '../library/library';
import type { Store } from '../storage/store';
import type { RunOptions } from '../workers/job';
import type { Backup } from './file';

interface BackedUp {
  readonly store: Store;
  readonly counts: Counts;
  readonly library: Library;
}

export async function gatherBackup({ store: { games, preferences }, counts }: BackedUp): Promise<Backup> {
  const all = await games.all();
  const kept = new Set(all.map(({ id }) => id));
  const lost = (await games.wins()).filter(({ id }) => !kept.has(id));
  return {
    'queenside-backup': localDay(new Date()),
    preferences: preferences.get(),
    counts: counts.finished.get(),
    'stopped-counts': counts.stopped.get(),
    records: Object.fromEntries(lost.map(({ id, ...summary }) => [id, summary])),
    games: all.filter((game) => !isUntouched(game) || game.source.kind === 'daily'),
  };
}

/** Each batch is on the disk before the next, so that a move made meanwhile does not wait for them all. */
const BATCH = 200;

/** Only adds, file by file, so a restore that is cut short has lost nothing and can be run again. */
export async function restoreBackup(
  backup: Backup,
  data: BackedUp,
  { signal, onProgress }: RunOptions<{ fraction: number }>,
): Promise<number> {
  const { games, preferences, folder } = data.store;
  const { finished, stopped } = data.counts;
  games.adoptWins(backup.records);
  preferences.set(mergePreferences(preferences.get(), backup.preferences));
  finished.adopt(backup.counts);
  stopped.adopt(backup['stopped-counts'].filter((count) => !finished.find(count)));
  for (const count of backup['stopped-counts'])
    if (count.fraction > (stopped.find(count)?.fraction ?? 1)) stopped.keep(count);

  const won = new Map((await games.wins()).map(({ id, win }) => [id, win?.at]));
  let changed = 0;
  for (let at = 0; at === 0 || at < backup.games.length; at += BATCH) {
    signal?.throwIfAborted();
    onProgress?.({ fraction: at / (backup.games.length || 1) });
    for (const game of backup.games.slice(at, at + BATCH)) if (await mergeGame(game, won, data)) changed++;
    if (!(await folder.flush()))
      throw new Error('The disk refused some of it. Restore it again once saving works.');
  }
  return changed;
}

/** Says whether anything was stored. Each other way that a game has gone is a numbered copy of it, on any machine. */
async function mergeGame(
  theirs: SavedGame,
  won: ReadonlyMap<string, number | undefined>,
  { store, library }: BackedUp,
): Promise<boolean> {
  const { games } = store;
  const first = theirs.id.replace(/-copy-r\d+$/, '');
  const ways: (SavedGame | undefined)[] = [];
  let id = first;
  // A win whose file has gone keeps its id too.
  while (games.has(id) || (won.has(id) && won.get(id) !== theirs.win?.at)) {
    ways.push(games.find(id));
    id = `${first.slice(0, 50)}-copy-r${ways.length}`;
  }

  // The game in play belongs to the window, and is never replaced.
  const isBehind = (way?: SavedGame): boolean =>
    way !== undefined &&
    way !== games.current() &&
    covers(theirs, way) &&
    (!covers(way, theirs) || theirs.playedAt > way.playedAt);
  const ours = ways.find((way) => way && covers(way, theirs)) ?? ways.find(isBehind) ?? { ...theirs, id };
  const further = isBehind(ours) ? theirs : ours;
  const help = further.win ? [] : [...ours.help, ...theirs.help];
  const merged = withHelp({ ...further, id: ours.id, removed: ours.removed && theirs.removed }, ...help);
  if (ours.id !== id && isDeepStrictEqual(merged, ours)) return false;
  if (ours === games.current()) for (const each of help) library.countHelp(ours, each);
  else await games.put(merged);
  return true;
}

/** A choice that was made here stays. The backup's draft opens over ours, as any board does in the editor. */
function mergePreferences(ours: Preferences, theirs: Preferences): Preferences {
  const defaults = v.getDefaults(preferencesSchema);
  const chosen = Object.entries(ours).filter(
    ([name, value]) => value !== defaults[name as keyof Preferences],
  );
  const { view, sandboxWarned } = ours;
  const merged = { ...theirs, ...Object.fromEntries(chosen), view, sandboxWarned };
  const [own, other] = [ours, theirs].map(
    ({ draft }): Draft | undefined => draft && { ...(draft.replaced ?? draft), replaced: undefined },
  );
  return own && other && !isDeepStrictEqual(own, other)
    ? { ...merged, draft: { ...other, replaced: own } }
    : merged;
}
