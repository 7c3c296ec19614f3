import { assess, makeUnique } from '@shared/puzzle/assess';
import { generate } from '@shared/puzzle/generate';

export const puzzleJobs = { generate, assess, makeUnique };
