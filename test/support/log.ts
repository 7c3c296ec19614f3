import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The log in the app's data folder, or nothing if none has been written. */
export function readLog(folder) {
  const path = join(folder, 'logs/queenside.log');
  return existsSync(path) ? readFileSync(path, 'utf8') : '';
}
