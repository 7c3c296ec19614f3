import type { Kind } from '../board/rules';
import { easiestPattern } from '../deduce/choose';
import { rungsUpTo, type Rung } from '../deduce/deduce';
import { NO_SQUARE } from '../deduce/square-set';
import type { Worksheet } from '../deduce/worksheet';
import type { Level } from '../deduce/level';
import { TECHNIQUES, type Technique } from '../deduce/technique';

/** What the generator aims for. */
export interface Goal {
  /** All that the puzzle may need. */
  readonly rungs: readonly Rung[];
  /** It must need one of these, if there are any. */
  readonly hardest: readonly Rung[];
  readonly leastCrossfires: number;
  /** Whether the thinking must last: patterns at three stages, and a forced run of at most two thirds. */
  readonly sustained: boolean;
  /** The number of patterns that is neither a stroll nor a chore. */
  readonly idealSteps: number;
  /** How many of those are among the hardest. */
  readonly idealHardest: number;
  /** Regions of one square, each of which gives its queen away. */
  readonly mostLoneSquares: number;
}

const STEPS_PER_ROW: Record<Level, number> = { easy: 0.35, medium: 0.8, hard: 1, expert: 1.3 };

export function levelGoal(kind: Kind, size: number, level: Level): Goal {
  const rungs = rungsUpTo(kind, level);
  return {
    rungs,
    hardest: rungs.filter((rung) => rung.level === level),
    leastCrossfires: level === 'medium' ? 3 : 0,
    sustained: level !== 'easy' && size >= 8,
    idealSteps: Math.round(size * STEPS_PER_ROW[level]),
    idealHardest: Math.ceil(size / 4) + 1,
    mostLoneSquares: level === 'easy' ? 1 : 0,
  };
}

/** For practice: the technique, nothing harder, and little else. */
export function techniqueGoal(kind: Kind, size: number, technique: Technique): Goal {
  const rungs = rungsUpTo(kind, 'expert').filter(
    (rung) => TECHNIQUES.indexOf(rung.technique) <= TECHNIQUES.indexOf(technique),
  );
  const hardest = rungs.filter((rung) => rung.technique === technique);
  return { ...levelGoal(kind, size, 'easy'), rungs, hardest, idealHardest: 2 };
}

/** How a puzzle measures up to a goal. */
export interface Score {
  /** How far it is from what the goal demands. Only a puzzle with none is handed out. */
  readonly shortfall: number;
  readonly merit: number;
}

/** Any shortfall outweighs all but a great deal of merit. */
export function worth({ shortfall, merit }: Score): number {
  return merit - 20 * shortfall;
}

/** Judges the puzzle as it unfolds for a player who follows its hints. */
export function scoreOf(puzzle: Worksheet, goal: Goal): Score {
  const stages = stagesOf(puzzle, goal.rungs);
  const steps = [...stages.values()].flat();
  const uses = (test: (rung: Rung) => boolean): number => steps.filter(test).length;
  const hardest = uses((rung) => goal.hardest.includes(rung));
  const variety = new Set(steps.map(({ technique }) => technique)).size;
  const forcedRun = Math.min(puzzle.queensLeft, ...stages.keys());
  const longestWait = Math.max(0, ...[...stages.values()].map(({ length }) => length));

  const lacks = [
    goal.hardest.length > 0 && hardest === 0 ? 3 : 0,
    goal.leastCrossfires - uses(({ technique }) => technique === 'crossfire'),
    goal.sustained ? 3 - stages.size : 0,
    goal.sustained ? forcedRun - Math.floor((2 * puzzle.queensLeft) / 3) : 0,
  ];
  return {
    shortfall: lacks.reduce((sum, lack) => sum + Math.max(0, lack), 0),
    merit:
      3 * stages.size +
      2 * variety -
      4 * Math.abs(hardest - goal.idealHardest) -
      forcedRun -
      longestWait -
      2 * Math.abs(steps.length - goal.idealSteps),
  };
}

/** The patterns in turn, by the number of queens that are left to place when they are needed. */
function stagesOf(puzzle: Worksheet, rungs: readonly Rung[]): Map<number, Rung[]> {
  const sheet = puzzle.copy();
  const stages = new Map<number, Rung[]>();
  for (;;) {
    for (let queen = sheet.lastSquare(); queen !== NO_SQUARE; queen = sheet.lastSquare()) sheet.place(queen);
    const sighting = sheet.queensLeft > 0 ? easiestPattern(sheet, rungs) : undefined;
    if (!sighting) return stages;
    stages.set(sheet.queensLeft, [...(stages.get(sheet.queensLeft) ?? []), sighting.rung]);
    for (const square of sighting.crosses) sheet.close(square);
  }
}
