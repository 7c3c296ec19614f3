import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';

export interface AppArguments {
  readonly file?: string;
  readonly userDataDir?: string;
}

/** The whole path of a file named on a command line. File managers name it by a URL. */
export function pathOf(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}

/** What the app takes from its command line. Chromium has the rest, and reads a switch's value only after `=`. */
export function parseAppArguments(args: readonly string[], { unpackaged = false } = {}): AppArguments {
  const options = { 'user-data-dir': { type: 'string' } } as const;
  const { values, positionals } = parseArgs({ args: [...args], options, strict: false });
  // Unpackaged, the first word is the app's own folder.
  const file = positionals.at(unpackaged ? 1 : 0);
  const folder = values['user-data-dir'];
  return {
    file: file && pathOf(file),
    userDataDir: typeof folder === 'string' ? resolve(folder) : undefined,
  };
}
