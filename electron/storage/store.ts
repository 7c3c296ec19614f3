import { preferencesSchema, type Preferences } from '@shared/stored/preferences';
import * as v from 'valibot';
import { Document } from './document';
import { AtomicSaves } from './atomic-saves';
import { Folder, type FolderOwner } from './folder';
import { Games, GAMES_SUBFOLDER } from './games';

export interface Store {
  readonly folder: Folder;
  readonly games: Games;
  readonly saves: AtomicSaves;
  readonly preferences: Document<Preferences>;
}

export function openStore(root: string, owner: FolderOwner): Store {
  const folder = new Folder(root, owner);
  const entry = { name: 'preferences', what: 'The settings file', schema: preferencesSchema };
  const preferences = new Document(folder, entry, v.getDefaults(preferencesSchema));
  return { folder, games: new Games(folder), saves: new AtomicSaves(folder), preferences };
}

/** Deletes what a killed run has left behind. */
export async function tidy({ folder, saves }: Store): Promise<void> {
  saves.discardLeftOvers();
  await folder.sweep('.');
  await folder.sweep(GAMES_SUBFOLDER);
}
