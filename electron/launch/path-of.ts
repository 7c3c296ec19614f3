import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The whole path of a file named on a command line. File managers name it by a URL. */
export function pathOf(argument: string): string {
  return argument.startsWith('file://') ? fileURLToPath(argument) : resolve(argument);
}
