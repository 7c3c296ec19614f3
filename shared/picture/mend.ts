import { withoutPieces, type Attempt } from '../board/attempt';
import { allSquares, hasSquare, sameSquare, squareIndex, stepsBetween, type Square } from '../board/square';

// What one click in the preview does to a square that was misread.

/** An empty square gets a cross, a cross becomes a queen, and a queen or a block goes. */
export function withNextMark(attempt: Attempt, square: Square): Attempt {
  const { puzzle, queens, crosses } = attempt;
  const others = (squares: readonly Square[]): Square[] =>
    squares.filter((other) => !sameSquare(other, square));
  const bare = {
    ...withoutPieces(attempt, { queens: [square], crosses: [square] }),
    puzzle: { ...puzzle, queens: others(puzzle.queens), blocked: others(puzzle.blocked) },
  };
  if (hasSquare(crosses, square)) return { ...bare, queens: [...queens, square] };
  const taken = hasSquare([...queens, ...puzzle.queens, ...puzzle.blocked], square);
  return taken ? bare : { ...bare, crosses: [...crosses, square] };
}

/**
 * Moves a square to the next of the regions beside it, and in the end back to the one that it was `read` in. A region's
 * last square stays.
 */
export function withNextRegion(attempt: Attempt, square: Square, read: Attempt): Attempt {
  const { size, regions } = attempt.puzzle;
  if (!regions || !read.puzzle.regions) return attempt;
  const at = squareIndex(square, size);
  const beside = allSquares(size).flatMap((other, index) =>
    stepsBetween(other, square) === 1 ? regions.map[index] : [],
  );
  const choices = [...new Set([read.puzzle.regions.map[at], ...beside])];
  const map = regions.map.with(at, choices[(choices.indexOf(regions.map[at]) + 1) % choices.length]);
  return new Set(map).size < size
    ? attempt
    : { ...attempt, puzzle: { ...attempt.puzzle, regions: { ...regions, map } } };
}
