import { preferencesSchema, type Preferences } from '@shared/preferences';
import * as v from 'valibot';
import { Document } from './document';
import { Folder, type StorageListener } from './folder';
import { Games } from './games';

export interface Store {
  readonly folder: Folder;
  readonly games: Games;
  readonly preferences: Document<Preferences>;
}

export function openStore(root: string, listener: StorageListener): Store {
  const folder = new Folder(root, listener);
  const entry = { name: 'preferences', what: 'The settings file', schema: preferencesSchema };
  const preferences = new Document(folder, entry, v.getDefaults(preferencesSchema));
  return { folder, games: new Games(folder), preferences };
}
