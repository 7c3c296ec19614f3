import { assess, makeUnique } from '@shared/puzzle/assess';

import { generate } from '@shared/puzzle/generate';
import { findHint } from '@shared/puzzle/hint';

export const puzzleJobs = { hint: findHint, generate, assess, makeUnique };
