import * as v from 'valibot';
import type { Position } from '../board/position';
import { KINDS } from '../board/rules';
import { positionSchema, sizeSchema } from '../board/schema';
import type { Stride } from '../journey/walk';
import type { Assessment } from '../puzzle/assess';
import type { Puzzle } from '../puzzle/generate';
import { LEVELS } from '../puzzle/level';
import { TECHNIQUES } from '../puzzle/technique';
import { takes } from './request';

const topic = { technique: v.picklist(TECHNIQUES), kind: v.picklist(KINDS) };

export const puzzleRequests = {
  generate: takes(
    v.object({ kind: v.picklist(KINDS), size: sizeSchema, level: v.picklist(LEVELS), seed: v.string() }),
  ).gives<Puzzle>(),
  practice: takes(v.object({ ...topic, seed: v.string() })).gives<Position>(),
  example: takes(v.object(topic)).gives<Stride>(),
  assess: takes(positionSchema).gives<Assessment>(),
  makeUnique: takes(positionSchema).gives<Position>(),
};
