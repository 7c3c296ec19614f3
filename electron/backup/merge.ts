import { localDay } from '@shared/daily/day';
import { isUntouched } from '@shared/library/keeping';
import { covers } from '@shared/library/merge';
import { withHelp } from '@shared/play/help';
import type { SavedGame } from '@shared/play/saved-game';
import { preferencesSchema, type Preferences } from '@shared/stored/preferences';
import { createHash } from 'node:crypto';
import * as v from 'valibot';
import type { Counts } from '../gallery/counts';
import type { Games } from '../storage/games';
import type { Store } from '../storage/store';
import type { RunOptions } from '../workers/job';
import type { Backup } from './file';

export async function gatherBackup({ games, preferences }: Store, counts: Counts): Promise<Backup> {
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
  { store, counts }: { store: Store; counts: Counts },
  { signal, onProgress }: RunOptions<{ fraction: number }>,
): Promise<number> {
  const { games, preferences, folder } = store;
  const flush = async (): Promise<void> => {
    if (!(await folder.flush()))
      throw new Error('The disk refused some of it. Restore it again once saving works.');
  };
  games.adoptWins(backup.records);
  preferences.set(mergePreferences(preferences.get(), backup.preferences));
  for (const count of backup.counts) if (!counts.finished.find(count)) counts.finished.keep(count);
  for (const count of backup['stopped-counts']) {
    const further = count.fraction > (counts.stopped.find(count)?.fraction ?? -1);
    if (further && !counts.finished.find(count)) counts.stopped.keep(count);
  }

  let changed = 0;
  for (let at = 0; at === 0 || at < backup.games.length; at += BATCH) {
    signal?.throwIfAborted();
    onProgress?.({ fraction: at / (backup.games.length || 1) });
    const merged = backup.games.slice(at, at + BATCH).flatMap((game) => mergeGame(games, game) ?? []);
    await games.put(merged);
    await flush();
    changed += merged.length;
  }
  return changed;
}

/** What must be stored so that this game is here too. The game in play belongs to the window, and is never replaced. */
function mergeGame(games: Games, theirs: SavedGame): SavedGame | undefined {
  if (!games.has(theirs.id)) return theirs;
  const ours = games.find(theirs.id);
  const inPlay = games.current()?.id === theirs.id;
  const hash = createHash('sha256')
    .update(JSON.stringify([theirs.id, theirs.moves, theirs.win]))
    .digest('hex');
  const copy = { ...theirs, id: `restored-copy-${hash.slice(0, 32)}` };
  if (games.has(copy.id)) return undefined;
  if (!ours) return copy;
  const covered = covers(ours, theirs);
  if (!inPlay && covers(theirs, ours) && (!covered || theirs.playedAt > ours.playedAt))
    return theirs.win ? theirs : withHelp(theirs, ...ours.help);
  if (!covered) return copy;
  const helped = ours.win ? ours : withHelp(ours, ...theirs.help);
  return helped === ours ? undefined : helped;
}

/** A choice that was made here stays. Where both have a draft, the backup's is a step that Undo leads to. */
function mergePreferences(ours: Preferences, theirs: Preferences): Preferences {
  const defaults = v.getDefaults(preferencesSchema);
  const chosen = Object.entries(ours).filter(
    ([name, value]) => value !== defaults[name as keyof Preferences],
  );
  const merged = {
    ...theirs,
    ...Object.fromEntries(chosen),
    view: ours.view,
    sandboxWarned: ours.sandboxWarned,
  };
  if (!ours.draft || !theirs.draft || ours.draft.replaced) return merged;
  const sketch = ({ draft }: Preferences): string => JSON.stringify({ ...draft, replaced: undefined });
  return sketch(ours) === sketch(theirs)
    ? merged
    : { ...merged, draft: { ...ours.draft, replaced: theirs.draft } };
}
