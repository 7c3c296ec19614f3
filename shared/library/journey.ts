import type { Position } from '../board/position';
import type { Chapter } from '../journey/chapters';
import { stepOf, STEPS, stepsIn, type Step } from '../journey/steps';
import type { Records, StepWin } from '../records/records';

// Where the player is on the journey. `wins` are the first win of each step, oldest first.

export function winOf({ number }: Step, wins: readonly StepWin[]): StepWin | undefined {
  return wins.find((win) => win.number === number);
}

export function winsIn(chapter: Chapter, wins: readonly StepWin[]): StepWin[] {
  return stepsIn(chapter).flatMap((step) => winOf(step, wins) ?? []);
}

/** The first that is still to win, from this index on and then from the start. */
function unwonFrom(index: number, wins: readonly StepWin[]): Step | undefined {
  return [...STEPS.slice(index), ...STEPS].find((step) => !winOf(step, wins));
}

/** Where Continue leads: to the step left unfinished, or the one in play, or on from the latest win. Nowhere, once all are won. */
export function upNext({ journey: wins, unfinishedStep }: Records, inPlay: Position): Step | undefined {
  if (unfinishedStep) return STEPS[unfinishedStep - 1];
  const step = stepOf(inPlay);
  return unwonFrom(step ? step.number - 1 : (wins.at(-1)?.number ?? 0), wins);
}

/** Where Next leads from this board: to another that is still to win, or else simply to the one after. */
export function stepAfter(puzzle: Position, wins: readonly StepWin[]): Step | undefined {
  const step = stepOf(puzzle);
  if (!step) return undefined;
  const unwon = unwonFrom(step.number, wins);
  return unwon && unwon !== step ? unwon : STEPS.at(step.number);
}

/** What the player's latest win completed, if it was of this step. */
export function completedBy(step: Step, wins: readonly StepWin[]): 'journey' | 'chapter' | undefined {
  if (wins.at(-1)?.number !== step.number) return undefined;
  if (wins.length === STEPS.length) return 'journey';
  return stepsIn(step.chapter).every((each) => winOf(each, wins)) ? 'chapter' : undefined;
}
