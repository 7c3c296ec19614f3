import { messageOf } from '@shared/result';
import { statfs } from 'node:fs/promises';

const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  ENOENT: 'the file or its folder is missing',
  ENOTDIR: 'the file or its folder is missing',
  EBUSY: 'another program is using the file',
  EIO: 'the disk reported a fault',
  EISDIR: 'it is a folder',
};

/** Why a file operation failed, in a player's words, to follow a colon. */
export function diskProblem(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}

/** Throws at once what a long write to this file would come to in the end. */
export async function demandRoom(path: string, bytes: number): Promise<void> {
  const { bavail, bsize, blocks } = await statfs(path);
  // Some network drives report no size at all.
  if (blocks > 0 && bavail * bsize < bytes) throw new Error('the disk does not have room for it');
}
