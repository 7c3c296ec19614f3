/**
 * What each folder holds, from the top floor down. A part imports only from the floors below its own.
 * `views/*` makes each view a part of its own, so that no two of them import each other.
 */
export const FLOORS: Partial<Record<string, readonly (readonly string[])[]>> = {
  '.': [['scripts'], ['renderer', 'electron'], ['shared', 'package.json']],
  renderer: [['main.ts'], ['app'], ['views/*', 'dialogs/*'], ['state'], ['board', 'ui'], ['desktop']],
  electron: [
    ['main.ts', 'preload.ts', 'cli'],
    ['ipc'],
    ['app', 'backup'],
    ['library', 'gallery'],
    ['workers', 'storage'],
    ['launch', 'picture', 'resources'],
  ],
  shared: [
    ['requests'],
    ['exchange', 'library'],
    ['stored', 'wording'],
    ['records', 'review'],
    ['play'],
    ['journey', 'daily', 'gallery', 'algorithms'],
    ['generate', 'hint', 'notation', 'picture'],
    ['design'],
    ['deduce', 'id', 'solver'],
    ['board'],
    ['commands.ts', 'whole-number.ts'],
    ['capped-list.ts', 'plain-text.ts', 'range.ts', 'result.ts', 'words.ts'],
  ],
};
