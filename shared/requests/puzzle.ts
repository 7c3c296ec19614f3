import * as v from 'valibot';
import type { Position } from '../board/position';
import { draftPositionSchema, positionSchema } from '../board/schema';
import type { Stride } from '../journey/walk';
import type { Assessment, Rivals, SolutionTally } from '../generate/assess';
import type { Puzzle } from '../generate/generate';
import { specSchema, topicSchema } from '../library/intent';
import { takes } from './request';

export const puzzleRequests = {
  generate: takes(v.object({ ...specSchema.entries, seed: v.string() })).gives<Puzzle>(),
  example: takes(topicSchema).gives<Stride>(),
  assess: takes(positionSchema).gives<Assessment>(),
  tallySolutions: takes(positionSchema).gives<SolutionTally>(),
  rivalSolutions: takes(positionSchema).gives<Rivals>(),
  finishPuzzle: takes(
    v.object({ position: draftPositionSchema, level: specSchema.entries.level, seed: v.string() }),
  ).gives<Position>(),
};
