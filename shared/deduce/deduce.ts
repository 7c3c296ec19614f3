import type { Position } from '../board/position';
import { kindOf, type Kind } from '../board/rules';
import { confined, covered, crossfire, linkedPairs, type Finder } from './patterns';
import { emptySet, NO_SQUARE, unite } from './square-set';
import { Worksheet } from './worksheet';
import { LEVELS, type Grade, type Level } from './level';
import { TECHNIQUES, type PatternTechnique, type Technique } from './technique';

/** A way to find patterns. A technique has two where its larger form is harder to spot. */
export interface Rung {
  readonly technique: PatternTechnique;
  /** The first level that may need it. */
  readonly level: Grade;
  readonly find: Finder;
}

const ANY_CROSSFIRE: Rung = { technique: 'crossfire', level: 'medium', find: crossfire() };

const UPPER_RUNGS: readonly Rung[] = [
  ANY_CROSSFIRE,
  { technique: 'two-into-two', level: 'hard', find: covered(2) },
  { technique: 'three-into-three', level: 'expert', find: covered(3) },
  { technique: 'three-into-three', level: 'expert', find: covered(4) },
  { technique: 'linked-pairs', level: 'expert', find: linkedPairs(2) },
  { technique: 'linked-pairs', level: 'beyond-expert', find: linkedPairs(3) },
];

const WITH_REGIONS: readonly Rung[] = [
  { technique: 'confined', level: 'easy', find: confined },
  { technique: 'crossfire', level: 'medium', find: crossfire(2) },
  ...UPPER_RUNGS,
];

/** Each kind's patterns, easiest first. Last square comes before them all. */
export const LADDERS: Record<Kind, readonly Rung[]> = {
  classic: [{ technique: 'crossfire', level: 'easy', find: crossfire(2) }, ...UPPER_RUNGS],
  regions: WITH_REGIONS,
  'no-touching': WITH_REGIONS,
};

export function rungsUpTo(kind: Kind, level: Level): Rung[] {
  const allowed: Grade[] = LEVELS.slice(0, LEVELS.indexOf(level) + 1);
  return LADDERS[kind].filter((rung) => allowed.includes(rung.level));
}

/** Fewer rungs that reach just as far: Crossfire on any number of squares finds all that those below it do. */
export function essential(rungs: readonly Rung[]): readonly Rung[] {
  return rungs.slice(Math.max(0, rungs.indexOf(ANY_CROSSFIRE)));
}

/**
 * Works on the sheet, always on the lowest rung that helps, until `isDone`, and says whether it got there.
 * It makes all of a rung's steps at once, so not even the rungs `used` depend on how the board is turned.
 */
export function deduce(
  sheet: Worksheet,
  rungs: readonly Rung[],
  isDone: () => boolean,
  used?: Set<Rung>,
): boolean {
  const crosses = emptySet(sheet.layout.size);
  const helps = ({ find }: Rung): boolean => {
    let any = false;
    find(sheet, (_houses, _covers, out) => {
      unite(crosses, crosses, out);
      any = true;
    });
    return any;
  };
  while (!isDone()) {
    const queen = sheet.lastSquare();
    if (queen !== NO_SQUARE) {
      sheet.place(queen);
      continue;
    }
    const rung = rungs.find(helps);
    if (!rung) return false;
    used?.add(rung);
    sheet.closeAll(crosses);
  }
  return true;
}

export function solves(sheet: Worksheet, rungs: readonly Rung[], used?: Set<Rung>): boolean {
  return deduce(sheet, rungs, () => sheet.queensLeft === 0, used);
}

export interface Grading {
  readonly grade: Grade;
  /** Those used on the way, easiest first. What if stands for all that patterns cannot reach, a search too. */
  readonly techniques: readonly Technique[];
}

/** The puzzle must have a solution. */
export function gradeOf(puzzle: Position): Grading {
  const ladder = LADDERS[kindOf(puzzle)];
  const used = new Set<Rung>();
  const solved = solves(Worksheet.of(puzzle), ladder, used);
  const needed = new Set<Technique>(['last-square', ...[...used].map(({ technique }) => technique)]);
  if (!solved) needed.add('what-if');
  return {
    grade: solved ? (ladder.findLast((rung) => used.has(rung))?.level ?? 'easy') : 'beyond-expert',
    techniques: TECHNIQUES.filter((technique) => needed.has(technique)),
  };
}
