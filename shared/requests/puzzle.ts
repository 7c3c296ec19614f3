import * as v from 'valibot';
import type { Position } from '../board/position';
import { KINDS } from '../board/rules';
import { positionSchema, sizeSchema } from '../board/schema';

import type { Assessment } from '../puzzle/assess';
import type { Puzzle } from '../puzzle/generate';
import { LEVELS } from '../puzzle/level';
import { takes } from './request';

export const puzzleRequests = {
  generate: takes(
    v.object({ kind: v.picklist(KINDS), size: sizeSchema, level: v.picklist(LEVELS), seed: v.string() }),
  ).gives<Puzzle>(),

  assess: takes(positionSchema).gives<Assessment>(),
  makeUnique: takes(positionSchema).gives<Position>(),
};
