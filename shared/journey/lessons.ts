import { emptyPosition, type Position } from '../board/position';
import { allSquares, type Square } from '../board/square';
import { makeId } from '../puzzle/id';
import type { Level } from '../puzzle/level';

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

function noTouching(...rows: string[]): Position {
  const map = rows.flatMap((row) => Array.from(row, (letter) => letter.charCodeAt(0) - 65));
  return { ...emptyPosition(rows.length), regions: { kind: 'no-touching', map } };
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
    title: 'Last square',
    text:
      'A square is open if it is not blocked, attacked or crossed out. ' +
      'When a row or column has just one, its queen goes there. ' +
      'No row is down to one here, so try the columns.',
    level: 'easy',
    puzzle: board('...#..', '.#....', '.#....', '......', '..Q...', '......'),
  },
  {
    title: 'Easy: Crossfire',
    text:
      'The queen in row 4 must go on a4 or b4. ' +
      'A queen on a5 or b5 would attack both, and leave row 4 without one. ' +
      'Cross out a5 and b5, and the rest follows.',
    level: 'easy',
    puzzle: board('......', '...#..', '..#...', '....Q.', '......', '......'),
  },
  {
    title: 'Medium: Crossfire on three',
    text:
      'Column a has three open squares, and a queen on b3 would attack them all. ' +
      'Cross out b3. That leaves three in row 3: which square attacks all of those?',
    level: 'medium',
    puzzle: board('#.....', '.....Q', '......', '......', '......', '#...#.'),
  },
  {
    title: 'Colours: Confined',
    text:
      'Here each colour needs one queen too. This is a No touching board: queens may share a diagonal, but may not touch. ' +
      'All of the purple region lies in column e, so its queen fills that column. Cross out e5, e4 and e3.',
    level: 'easy',
    puzzle: noTouching('AAABB', 'AAACB', 'ACCCB', 'DDCCE', 'DDCCE'),
  },
  {
    title: 'Hard: Two into two',
    text:
      'No touching again. The blue and pink regions both lie within rows 1 and 2, so their two queens fill those rows. ' +
      'Cross out c2, d2, c1 and d1, and see what is left of the purple region.',
    level: 'hard',
    puzzle: noTouching('AAABBB', 'AABBBC', 'AABBCC', 'AABDCC', 'EEDDFF', 'EEDDFF'),
  },
  {
    title: 'Expert: Linked pairs',
    text:
      'Back to whole diagonals. Crossfire on column d rules out f3, c2, b1 and f1. ' +
      'Row 5 then has b5 and g5, and row 2 has b2 and f2. ' +
      'Their queens cannot take both b5 and b2, and each of the other three ways attacks f4 and g1.',
    level: 'expert',
    puzzle: board('.......', '#..#Q..', '#.#....', '...#...', '....#.#', '...#..#', '.......'),
  },
];

/** A stored game keeps its board, so the lesson at its index may by now be about another. */
export function lessonAbout(puzzle: Position, index: number): Lesson | undefined {
  const lesson = LESSONS.at(index);
  return lesson && makeId(lesson.puzzle) === makeId(puzzle) ? lesson : undefined;
}
