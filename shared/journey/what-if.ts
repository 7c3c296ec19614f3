import type { Position } from '../board/position';
import type { Kind } from '../board/rules';
import { allSquares, hasSquare, neighboursOn, sameSquare, squareIndex, type Square } from '../board/square';
import { flood } from '../design/painting';
import { assess } from '../generate/assess';
import { generatePractice, type Puzzle } from '../generate/generate';
import { seededRandom, type Random } from '../generate/random';
import type { Refusal } from '../generate/refusal';
import { range } from '../range';
import { fail, ok, type Result } from '../result';
import { walkThrough } from './walk';

/** Some puzzles lead nowhere, so it is quicker to start again than to go on. */
const MOST_CHANGES = 1500;
const MOST_STARTS = 50;
const MOST_CHAINS = 2;

/** The generator stops where the patterns do, so this goes on from one of its puzzles. */
export function whatIfPuzzle(kind: Kind, size: number, seed: string): Result<Position, Refusal> {
  const random = seededRandom(seed);
  for (const number of range(MOST_STARTS)) {
    const start = generatePractice({ kind, size, technique: 'linked-pairs', seed: `${seed} ${number}` });
    const puzzle = start.ok && harden(start.value, random);
    if (puzzle) return ok(puzzle);
  }
  return fail(['what-if-not-found']);
}

/** Changes a square at a time, always with one solution, until the patterns fail and a chain or two gets past. */
function harden({ position, solution }: Puzzle, random: Random): Position | undefined {
  const spare = allSquares(position.size).filter(({ row, col }) => solution[row] !== col);
  let puzzle = position;
  for (let changes = 0; changes < MOST_CHANGES; changes++) {
    const changed = change(puzzle, spare[random(spare.length)], random);
    const assessment = changed && assess(changed);
    if (!changed || assessment?.status !== 'one') continue;
    const hardest = assessment.techniques.at(-1);
    if (hardest === 'linked-pairs') puzzle = changed;
    else if (hardest === 'what-if' && needsFewChains(changed)) return changed;
  }
  return undefined;
}

function needsFewChains(puzzle: Position): boolean {
  const kinds = walkThrough(puzzle).map(({ hint }) => hint.kind);
  return !kinds.includes('search') && kinds.filter((kind) => kind === 'what-if').length <= MOST_CHAINS;
}

/** Opens or blocks the square, or hands it to a neighbour's region if that leaves its own in one piece. */
function change(puzzle: Position, square: Square, random: Random): Position | undefined {
  const { size, blocked, regions } = puzzle;
  if (!regions) {
    if (hasSquare(blocked, square))
      return { ...puzzle, blocked: blocked.filter((each) => !sameSquare(each, square)) };
    return random(4) === 0 ? { ...puzzle, blocked: [...blocked, square] } : undefined;
  }
  const at = squareIndex(square, size);
  const neighbours = neighboursOn(size)[at].toSorted((a, b) => a - b);
  const map = regions.map.with(at, regions.map[neighbours[random(neighbours.length)]]);
  if (map[at] === regions.map[at]) return undefined;
  const rest = [...map.keys()].filter((each) => map[each] === regions.map[at]);
  // A region of one square would give its queen away.
  if (rest.length < 2 || flood([rest[0]], map, neighboursOn(size)).size < rest.length) return undefined;
  return { ...puzzle, regions: { ...regions, map } };
}
