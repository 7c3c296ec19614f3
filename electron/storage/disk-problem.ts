import { messageOf } from '@shared/result';

const CAUSES: Partial<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk is full',
  EROFS: 'the disk is read-only',
  EACCES: 'permission was refused',
  EPERM: 'permission was refused',
  ENOENT: 'the file or its folder is missing',
  ENOTDIR: 'the file or its folder is missing',
  EISDIR: 'it is a folder',
};

/** Why a file operation failed, in a player's words, to follow a colon. */
export function diskProblem(error: unknown): string {
  return CAUSES[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
}
