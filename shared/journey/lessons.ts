import { regionOfLetter, type Names } from '../board/names';
import { emptyPosition, type Position } from '../board/position';
import type { Regions } from '../board/rules';
import { allSquares, type Square } from '../board/square';
import { samePuzzle } from '../id/same-puzzle';

export interface Lesson {
  readonly title: string;
  /** Names squares as on a chessboard. Letters in braces stand for regions: see `lessonText`. */
  readonly text: string;
  readonly puzzle: Position;
}

function classic(...rows: string[]): Position {
  const holding = (symbol: string): Square[] =>
    allSquares(rows.length).filter(({ row, col }) => rows[row][col] === symbol);
  return { size: rows.length, queens: holding('Q'), blocked: holding('#') };
}

function coloured(kind: Regions['kind'], ...rows: string[]): Position {
  return { ...emptyPosition(rows.length), regions: { kind, map: Array.from(rows.join(''), regionOfLetter) } };
}

/** Stored games refer to these by index, so a new one goes at the end. The chapters give their order. */
export const LESSONS: readonly Lesson[] = [
  {
    title: 'Queens see a long way',
    text:
      'A queen attacks along her row, her column and her diagonals, even over a dark block: ' +
      'the queen on c5 attacks e3 across the gap. That leaves one place for the queen in row 3. Click it.',
    puzzle: classic('..Q..', '...#.', '.#...', '.....', '.....'),
  },
  {
    title: 'Cross out what cannot be',
    text:
      'A cross is your own note that a square stays empty: right-click a square, or press X. ' +
      'The queen on a4 attacks a2 and c2, so cross them out and see what is left of row 2.',
    puzzle: classic('.....', 'Q....', '.....', '.#.#.', '.....'),
  },
  {
    title: 'Last square',
    text:
      'A square is open if it is not blocked, attacked or crossed out. ' +
      'When a row or column has just one, its queen goes there. ' +
      'No row is down to one here, so try the columns.',
    puzzle: classic('...#..', '.#....', '.#....', '......', '..Q...', '......'),
  },
  {
    title: 'Crossfire',
    text:
      'The queen in row 4 must go on a4 or b4. ' +
      'A queen on a5 or b5 would attack both, and leave row 4 without one. ' +
      'Cross out a5 and b5, and the rest follows.',
    puzzle: classic('......', '...#..', '..#...', '....Q.', '......', '......'),
  },
  {
    title: 'Crossfire on three',
    text:
      'Column a has three open squares, and a queen on b3 would attack them all. ' +
      'Cross out b3. That leaves three in row 3: which square attacks all of those?',
    puzzle: classic('#.....', '.....Q', '......', '......', '......', '#...#.'),
  },
  {
    title: 'What if',
    text:
      'The queen in column d must go on d3 or d5. ' +
      'Pencil one in on d3, and then the queens that she forces, until a row or column has no open square. ' +
      'So d3 stays empty.',
    puzzle: classic('...#...', '...#...', '......#', '...#...', '.......', '#......', '....Q..'),
  },
  {
    title: 'A queen for each colour',
    text:
      'Now each coloured region needs one queen too. On a No touching board, queens may share a diagonal, ' +
      'so long as they do not touch. Start with {C}, which has only e5.',
    puzzle: coloured('no-touching', 'AABBC', 'AABBB', 'AADEE', 'DDDEE', 'DDDEE'),
  },
  {
    title: 'Confined',
    text:
      'All of {E} lies in column e. Wherever its queen goes, she fills that column. ' +
      'Cross out e5, e4 and e3, and see what is left of {B}.',
    puzzle: coloured('no-touching', 'AAABB', 'AAACB', 'ACCCB', 'DDCCE', 'DDCCE'),
  },
  {
    title: 'Confined, the other way round',
    text:
      'On a Regions board, queens attack along whole diagonals again. ' +
      'All of row 3 lies in {D}, so that region’s queen must stand in row 3. ' +
      'Cross out the rest of the region, and see what is left of column f.',
    puzzle: coloured('regions', 'AABBCD', 'AABCCD', 'AAADDD', 'DDDDDD', 'EEEFFD', 'EEEFFD'),
  },
  {
    title: 'Crossfire at close range',
    text:
      'A queen attacks every square that she touches. One on c3, e2 or d1 would attack all of {D}, ' +
      'and leave it without a queen. Cross out those three, and see what is left of {E}.',
    puzzle: coloured('no-touching', 'AAABB', 'AAABB', 'CCADB', 'CCDDE', 'CCCEE'),
  },
  {
    title: 'Crossfire from afar',
    text:
      'Put a queen on d5, which is all of {B}. That leaves {D} with f4 and c3. ' +
      'They are far apart, but a queen on f6, b4, e3 or c1 would attack both. Cross out those four.',
    puzzle: coloured('regions', 'AAAAAA', 'AAABAA', 'CCDDDD', 'CCDDEE', 'FFFFFE', 'FFFFEE'),
  },
  {
    title: 'Two into two',
    text:
      'Both {EF} lie within rows 1 and 2, so their two queens fill those rows. ' +
      'Cross out c2, d2, c1 and d1, and see what is left of {D}.',
    puzzle: coloured('no-touching', 'AAABBB', 'AABBBC', 'AABBCC', 'AABDCC', 'EEDDFF', 'EEDDFF'),
  },
  {
    title: 'Two into two, the other way round',
    text:
      'Columns a and b lie within {AE}, so their two queens fill those regions. ' +
      'Cross out c6, c4, c3, c2 and c1, and see what is left of column c.',
    puzzle: coloured('regions', 'AAABCC', 'AABBCC', 'AAABDD', 'EEEBDD', 'EEEFFF', 'EEEFFF'),
  },
  {
    title: 'Two into two, on a slant',
    text:
      'A diagonal holds one queen at most, so it can be one of the two. ' +
      'The open squares of columns c and d all lie within row 7 and the g5–c1 diagonal. ' +
      'Their queens fill both, so cross out a7, f7, g7 and g5.',
    puzzle: classic('.......', '...#...', '..#....', '#...Q#.', '..#.#..', '.......', '...#...'),
  },
  {
    title: 'Three into three',
    text:
      'All of {BCE} lie within columns e, f and g, so their three queens fill those columns. ' +
      'Cross out e4, e3, e2 and e1, and see what is left of {D}.',
    puzzle: coloured(
      'no-touching',
      'AAAABBB',
      'AAAACCB',
      'AAAACCC',
      'AAAADCE',
      'FFFFDEE',
      'GGFFDEE',
      'GGGDDEE',
    ),
  },
  {
    title: 'Linked pairs',
    text:
      'First, Crossfire on column d rules out f3, c2, b1 and f1. ' +
      'Row 5 then has b5 and g5, and row 2 has b2 and f2. ' +
      'Their queens cannot take both b5 and b2, and each of the other three ways attacks f4 and g1. Cross those out.',
    puzzle: classic('.......', '#..#Q..', '#.#....', '...#...', '....#.#', '...#..#', '.......'),
  },
];

export function lessonAbout(puzzle: Position): Lesson | undefined {
  return LESSONS.find((lesson) => samePuzzle(lesson.puzzle, puzzle));
}

/** The text with its regions named as they are on `shown`: the lesson's board, perhaps with other letters. */
export function lessonText({ text, puzzle }: Lesson, shown: Position, names: Names): string {
  const [own, theirs] = [puzzle.regions?.map ?? [], shown.regions?.map ?? []];
  return text.replace(/\{(\w+)\}/g, (_, letters: string) =>
    names.zones(
      Array.from(letters, (letter) => ({
        kind: 'region',
        index: theirs[own.indexOf(regionOfLetter(letter))],
      })),
    ),
  );
}
