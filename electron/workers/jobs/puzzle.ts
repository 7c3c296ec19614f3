import { exampleOf } from '@shared/journey/examples';
import { practiceBoard } from '@shared/journey/practice';
import { assess, makeUnique } from '@shared/generate/assess';
import { generate } from '@shared/generate/generate';

export const puzzleJobs = { generate, practiceBoard, exampleOf, assess, makeUnique };
