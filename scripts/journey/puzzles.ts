import type { Position } from '../../shared/board/position';
import { housesOf, isDiagonal, squaresIn, type Kind } from '../../shared/board/rules';
import type { Chapter } from '../../shared/journey/chapters';
import { walkThrough } from '../../shared/journey/walk';
import { gradeOf } from '../../shared/deduce/deduce';
import { patternOf, techniqueOf } from '../../shared/deduce/evidence';
import { generate, generatePractice } from '../../shared/generate/generate';
import { TECHNIQUES } from '../../shared/deduce/technique';
import { range } from '../../shared/range';

interface Candidate {
  readonly puzzle: Position;
  /** Each hint on the way costs its technique's place among the techniques, from 1 for Last square. */
  readonly effort: number;
}

/** Candidates for each kind and size in a chapter. */
const POOL_SIZE = 12;
const MOST_SEEDS = 300;
/** A chapter's first puzzle is its pool's lightest. Its last is heavier than this share of its pool. */
const HEAVIEST_SHARE = 0.7;

/** The chapter's puzzles, each at least as much work as the one before. */
export function choosePuzzles(chapter: Chapter): Candidate[] {
  const { title, kinds, sizes } = chapter;
  const pools = new Map<string, Candidate[]>();
  const chosen: Candidate[] = [];
  for (const [at, size] of sizes.entries()) {
    const kind = kinds[at % kinds.length];
    const pool = pools.get(`${kind} ${size}`) ?? poolFor(chapter, kind, size);
    pools.set(`${kind} ${size}`, pool);
    const lightest = Math.floor((HEAVIEST_SHARE * pool.length * at) / (sizes.length - 1));
    const next = pool
      .slice(lightest)
      .find((each) => !chosen.includes(each) && each.effort >= (chosen.at(-1)?.effort ?? 0));
    if (!next) throw new Error(`Nothing fits puzzle ${at + 1} of "${title}". Try a larger size.`);
    chosen.push(next);
  }
  return chosen;
}

/** The lightest first. Practice boards are short and levelled puzzles long, so the two give a range. */
function poolFor(chapter: Chapter, kind: Kind, size: number): Candidate[] {
  const { title, technique, level } = chapter;
  const pool: Candidate[] = [];
  for (const number of range(MOST_SEEDS)) {
    const seed = `${title} ${number}`;
    const made =
      number % 2 === 0
        ? generatePractice({ kind, size, technique, seed })
        : generate({ kind, size, level, seed });
    const candidate = made.ok ? judge(made.value.position, chapter) : undefined;
    if (candidate && pool.push(candidate) === POOL_SIZE) break;
  }
  return pool.sort((a, b) => a.effort - b.effort);
}

function judge(puzzle: Position, { technique, level, straight }: Chapter): Candidate | undefined {
  const { grade, techniques } = gradeOf(puzzle);
  const hints = walkThrough(puzzle).map(({ hint }) => hint);
  const used = hints.map((hint) => techniqueOf(hint) ?? 'what-if');
  const places = used.map((each) => TECHNIQUES.indexOf(each));
  const fits =
    grade === level &&
    techniques.at(-1) === technique &&
    Math.max(...places) === TECHNIQUES.indexOf(technique) &&
    used.filter((each) => each === technique).length >= (level === 'expert' ? 1 : 2) &&
    !(straight && hints.some((hint) => patternOf(hint)?.covers.some(isDiagonal))) &&
    housesOf(puzzle).every((house) => squaresIn(puzzle, house).length > 1);
  return fits ? { puzzle, effort: places.reduce((sum, place) => sum + place + 1, 0) } : undefined;
}
