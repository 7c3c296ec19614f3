import * as v from 'valibot';
import { kindOf, KINDS } from '../board/rules';
import { attemptSchema, sizeSchema, wholeNumber } from '../board/schema';
import { LEVELS } from '../deduce/level';
import { TECHNIQUES } from '../deduce/technique';
import { ANY_DESIGN } from '../design/offers';
import { nearestSpec } from '../generate/spec';
import { STEPS } from '../journey/steps';
import { customSchema, dailySchema, gameIdSchema, savedGameSchema, type SavedGame } from '../play/saved-game';
import type { StepWin } from '../records/records';
import { stepAfter } from './journey';

export const specSchema = v.object({
  kind: v.picklist(KINDS),
  size: sizeSchema,
  level: v.picklist(LEVELS),
  design: v.optional(v.string()),
});

export const topicSchema = v.object({ technique: v.picklist(TECHNIQUES), kind: v.picklist(KINDS) });

/** What the player has asked to play. The library decides which game that is. */
export const intentSchema = v.union([
  v.object({ daily: dailySchema }),
  v.object({ step: wholeNumber(1, STEPS.length) }),
  v.object({ spec: specSchema }),
  v.object({ practice: topicSchema }),
  v.object({ board: attemptSchema, ...customSchema.entries }),
  v.object({ file: savedGameSchema }),
  v.object({ retry: gameIdSchema, after: wholeNumber(0) }),
  v.object({ stored: gameIdSchema }),
]);

export type Intent = v.InferOutput<typeof intentSchema>;

/** Where New Game leads from a puzzle: to the next on the journey, or to another like it. */
export function intentAfter({ source, rating, puzzle, design }: SavedGame, wins: readonly StepWin[]): Intent {
  const kind = kindOf(puzzle);
  if (source.kind === 'practice') return { practice: { technique: source.technique, kind } };
  const step = source.kind === 'journey' && stepAfter(puzzle, wins);
  if (step) return { step: step.number };
  const level = LEVELS.find((each) => each === rating) ?? (rating === 'beyond-expert' ? 'expert' : 'easy');
  return { spec: nearestSpec({ kind, size: puzzle.size, level, design: design && ANY_DESIGN }) };
}
