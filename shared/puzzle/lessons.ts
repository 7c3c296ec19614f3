import type { Position } from '../board/position';
import { allSquares, type Square } from '../board/square';
import type { Level } from './level';

export interface Lesson {
  readonly title: string;
  /** Names squares as on a chessboard. */
  readonly text: string;
  readonly level: Level;
  readonly puzzle: Position;
}

function board(...rows: string[]): Position {
  const holding = (symbol: string): Square[] =>
    allSquares(rows.length).filter(({ row, col }) => rows[row][col] === symbol);
  return { size: rows.length, queens: holding('Q'), blocked: holding('#') };
}

/** The first-run lesson, in order. */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'Queens see a long way',
    text:
      'Put one queen in every row and column, with no two on the same diagonal. ' +
      'Diagonals run the whole board, even over a blocked square: the queen on c5 attacks e3 across the gap. ' +
      'That leaves one place for the queen in row 3.',
    level: 'easy',
    puzzle: board('..Q..', '...#.', '.#...', '.....', '.....'),
  },
  {
    title: 'Cross out what cannot be',
    text:
      'A cross is your own note that a square stays empty: right-click a square, or press X. ' +
      'The queen on a4 attacks a2 and c2, so cross them out and see what is left of row 2.',
    level: 'easy',
    puzzle: board('.....', 'Q....', '.....', '.#.#.', '.....'),
  },
  {
    title: 'Easy: the last open square',
    text:
      'A square is open if it is not blocked, attacked or crossed out. ' +
      'When a row or column has just one, its queen goes there. ' +
      'No row is down to one here, so try the columns.',
    level: 'easy',
    puzzle: board('...#..', '.#....', '.#....', '......', '..Q...', '......'),
  },
  {
    title: 'Medium: leave room for the others',
    text:
      'The queen in row 4 must go on a4 or b4. ' +
      'Column c has only c6 and c2 left, and a queen on a4 would attack both. ' +
      'Cross out a4, and the rest follows.',
    level: 'medium',
    puzzle: board('......', '...#..', '..#...', '....Q.', '......', '......'),
  },
  {
    title: 'Hard: look one queen ahead',
    text:
      'The queen in row 1 must go on c1 or d1. ' +
      'Imagine one on c1: it would force a queen on b3, and then column a would have no open square. ' +
      'So c1 stays empty.',
    level: 'hard',
    puzzle: board('#.....', '.....Q', '......', '......', '......', '#...#.'),
  },
  {
    title: 'Expert: follow the chain',
    text:
      'The queen in column d must go on d3 or d5. ' +
      'Imagine one on d3, and follow the queens that it forces until a row or column has no open square. ' +
      'If you lose the thread, Hint draws the chain step by step.',
    level: 'expert',
    puzzle: board('...#...', '...#...', '......#', '...#...', '.......', '#......', '....Q..'),
  },
];
