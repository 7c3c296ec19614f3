import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { realpath, rename, stat, statfs, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

/**
 * Has `fill` write about `bytes` to a draft beside `path`, which then takes its place. After a failure or an
 * abort there is no draft, and `path` is as it was. `writeAtomically` can neither be stopped nor lend its draft.
 */
export async function replaceFile<Value>(
  path: string,
  bytes: number,
  signal: AbortSignal,
  fill: (draft: string) => Promise<Value>,
): Promise<Value> {
  const old = await stat(path).catch(() => undefined);
  if (old && !old.isFile()) throw new Error('that name belongs to something other than a file');
  const target = old ? await realpath(path) : path;
  const { bavail, bsize, blocks } = await statfs(dirname(target));
  // Some network drives report no size at all.
  if (blocks > 0 && bavail * bsize < bytes) throw new Error('the disk does not have room for it');

  const draft = join(dirname(target), `queenside-${randomUUID()}.part`);
  // Closing the window aborts, and the app may then end before any promise settles.
  const discard = (): void => rmSync(draft, { force: true });
  signal.addEventListener('abort', discard);
  try {
    await writeFile(draft, '', { flag: 'wx', mode: old?.mode });
    const value = await fill(draft);
    signal.throwIfAborted();
    await rename(draft, target);
    return value;
  } finally {
    signal.removeEventListener('abort', discard);
    discard();
  }
}
