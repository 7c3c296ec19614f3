import { exampleOf } from '@shared/journey/examples';
import { practiceBoard } from '@shared/journey/practice';
import { assess, makeUnique } from '@shared/puzzle/assess';
import { generate } from '@shared/puzzle/generate';

export const puzzleJobs = { generate, practiceBoard, exampleOf, assess, makeUnique };
