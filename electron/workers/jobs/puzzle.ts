import type { Attempt } from '@shared/board/attempt';
import { assess, makeUnique } from '@shared/puzzle/assess';
import { generate } from '@shared/puzzle/generate';
import { findHint } from '@shared/puzzle/hint';

export const puzzleJobs = { hint: (attempt: Attempt) => findHint(attempt), generate, assess, makeUnique };
