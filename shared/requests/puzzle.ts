import * as v from 'valibot';
import type { Position } from '../board/position';
import { KINDS } from '../board/rules';
import { positionSchema, sizeSchema } from '../board/schema';
import type { Stride } from '../journey/walk';
import type { Assessment } from '../generate/assess';
import type { Puzzle } from '../generate/generate';
import { LEVELS } from '../deduce/level';
import { TECHNIQUES } from '../deduce/technique';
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
