import type { Kind } from '../board/rules';
import type { Level } from '../deduce/level';
import type { Technique } from '../deduce/technique';

export interface Lesson {
  readonly title: string;
  /** Said before the first step. */
  readonly opening: string;
  /** Each is the square for a queen, or some squares to cross out. The reasons come from the hints. */
  readonly steps: readonly string[];
  /** Said once the board is won. */
  readonly learnt: string;
}

export interface Chapter {
  readonly title: string;
  /** What to look for, on any of its puzzles. */
  readonly tip: string;
  /** Its puzzles need this, and nothing harder. */
  readonly technique: Exclude<Technique, 'what-if'>;
  readonly level: Level;
  /** Its Two into two never rests on a diagonal, which a later chapter teaches. */
  readonly straight?: boolean;
  /** One for each of its first boards. */
  readonly lessons: readonly Lesson[];
  /** Its puzzles take these in turn. */
  readonly kinds: readonly Kind[];
  /** One for each puzzle after the lessons. */
  readonly sizes: readonly number[];
}

/** After a change to a chapter's puzzles, run `node scripts/run.js choose-journey`. */
export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'First steps',
    tip: 'Find a row or column with one open square. Each queen that you place leads to another.',
    technique: 'last-square',
    level: 'easy',
    lessons: [
      {
        title: 'Queens see a long way',
        opening: 'A queen attacks along her row, her column and her diagonals, even over a dark block.',
        steps: ['d3', 'a4'],
        learnt: 'Every row needs a queen, on a square that no other queen attacks.',
      },
      {
        title: 'Cross out what cannot be',
        opening:
          'Some squares must stay empty though no queen attacks them, and a cross is your note of that.',
        steps: ['d3 e3', 'c3'],
        learnt: 'Cross out what cannot hold a queen, and what is left shows where she goes.',
      },
      {
        title: 'Last square',
        opening:
          'A square is open unless it is blocked, attacked or crossed out, and here a column has just one.',
        steps: ['b6', 'f4'],
        learnt: 'When a row or column has just one open square, its queen goes there: that is Last square.',
      },
    ],
    kinds: ['classic'],
    sizes: [6, 6, 7, 7, 8],
  },
  {
    title: 'Colours',
    tip: 'Find a region that lies within one row or column, or a line whose open squares are all one colour.',
    technique: 'confined',
    level: 'easy',
    lessons: [
      {
        title: 'A queen for each colour',
        opening: 'Now each colour needs one queen too, and queens may share a diagonal if they do not touch.',
        steps: ['e5', 'c4'],
        learnt: 'A region needs its queen just as a row does, and the smallest is the place to start.',
      },
      {
        title: 'Confined',
        opening: 'You can know a queen’s line before you know her square.',
        steps: ['e5 e4 e3', 'd5', 'a3', 'c2 c1', 'c3'],
        learnt:
          'When a region lies within one line, or a line within one region, they share a queen: that is Confined.',
      },
    ],
    kinds: ['no-touching'],
    sizes: [5, 6, 6, 6, 7, 7],
  },
  {
    title: 'Crossfire',
    tip: 'Find a row or column with two open squares, and cross out every square that attacks both.',
    technique: 'crossfire',
    level: 'easy',
    lessons: [
      {
        title: 'Crossfire',
        opening: 'Two squares left in a row tell you a lot, even before you can choose between them.',
        steps: ['a5 b5', 'f5'],
        learnt: 'A square that attacks all that is left of a row or column stays empty: that is Crossfire.',
      },
    ],
    kinds: ['classic'],
    sizes: [6, 6, 6, 7, 7, 7, 8],
  },
  {
    title: 'Long diagonals',
    tip: 'Find a row or column that lies within one region, or a region within one line. Mind the diagonals.',
    technique: 'confined',
    level: 'easy',
    lessons: [
      {
        title: 'Confined, in reverse',
        opening: 'Here queens attack along whole diagonals again, and one row is all one colour.',
        steps: ['f6 f5 d4 e4 f4 f2 f1', 'f3'],
        learnt: 'A line of one colour takes that region’s queen, so the rest of the region stays empty.',
      },
    ],
    kinds: ['regions'],
    sizes: [6, 6, 7, 7, 7, 8, 8],
  },
  {
    title: 'Close quarters',
    tip: 'Look round the edge of a small region for a square that would attack all of it.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [
      {
        title: 'Crossfire at close range',
        opening: 'A queen attacks every square that she touches, so she can smother a small region.',
        steps: ['c3 e2 d1', 'e1'],
        learnt: 'A square that attacks all that is left of a region stays empty.',
      },
    ],
    kinds: ['no-touching'],
    sizes: [6, 6, 7, 7, 7, 8, 8],
  },
  {
    title: 'Three at a blow',
    tip: 'One square can attack three of a row or column: one straight on, and one along each diagonal.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [
      {
        title: 'Crossfire on three',
        opening:
          'One queen can attack three squares of a line: one straight on, and one along each diagonal.',
        steps: ['b3', 'c1', 'd1'],
        learnt: 'Crossfire works on three open squares as well as on two.',
      },
    ],
    kinds: ['classic'],
    sizes: [6, 7, 7, 7, 8, 8, 9],
  },
  {
    title: 'From afar',
    tip: 'Follow the diagonals out from a region’s last few squares, and see where they meet.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [
      {
        title: 'Crossfire from afar',
        opening: 'Crossfire can reach across the board, once a first queen has thinned the regions out.',
        steps: ['d5', 'f6 b4 e3 c1', 'a6 a1', 'b6'],
        learnt: 'Follow the lines out from a region’s last squares, and cross out where they meet.',
      },
    ],
    kinds: ['regions'],
    sizes: [6, 7, 7, 8, 8, 8, 9],
  },
  {
    title: 'Two into two',
    tip: 'Find two regions that lie within two rows or two columns, and cross out the rest of those lines.',
    technique: 'two-into-two',
    level: 'hard',
    lessons: [
      {
        title: 'Two into two',
        opening: 'Two regions can be confined together, just as one can.',
        steps: ['c2 d2 c1 d1', 'd3'],
        learnt: 'Two regions within two lines fill them both, so the rest of those lines stays empty.',
      },
    ],
    kinds: ['no-touching'],
    sizes: [6, 7, 7, 8, 8, 9, 9],
  },
  {
    title: 'Inside out',
    tip: 'Find two rows or columns that hold only two colours, or two regions that lie within two lines.',
    technique: 'two-into-two',
    level: 'hard',
    straight: true,
    lessons: [
      {
        title: 'Two into two, in reverse',
        opening: 'Here two columns hold only two colours between them.',
        steps: ['c6 c4 c3 c2 c1', 'c5'],
        learnt: 'Two lines within two regions fill them both, so the rest of those regions stays empty.',
      },
    ],
    kinds: ['regions'],
    sizes: [7, 7, 8, 8, 8, 9, 9],
  },
  {
    title: 'On a slant',
    tip: 'Take two rows or columns with few open squares. Do two lines or diagonals hold them all?',
    technique: 'two-into-two',
    level: 'hard',
    lessons: [
      {
        title: 'Two into two, on a slant',
        opening: 'A diagonal holds one queen at most, so it can be one of the two.',
        steps: ['a7 f7 g7 g5', 'a6 b6', 'f6'],
        learnt: 'Two lines that lie within another line and a diagonal fill them both.',
      },
    ],
    kinds: ['classic'],
    sizes: [7, 7, 8, 8, 9, 9, 10],
  },
  {
    title: 'Three into three',
    tip: 'Count inwards from an edge: do three rows or columns hold three whole regions, or only three colours?',
    technique: 'three-into-three',
    level: 'expert',
    lessons: [
      {
        title: 'Three into three',
        opening: 'What works for two regions works for three.',
        steps: ['e4 e3 e2 e1', 'd1'],
        learnt: 'Three regions within three lines fill them all, so the rest of those lines stays empty.',
      },
    ],
    kinds: ['no-touching', 'regions'],
    sizes: [7, 8, 8, 9, 9, 9, 10],
  },
  {
    title: 'Linked pairs',
    tip: 'Take two rows, columns or regions with two open squares each. What is attacked however you fill them?',
    technique: 'linked-pairs',
    level: 'expert',
    lessons: [
      {
        title: 'Linked pairs',
        opening: 'Start with a Crossfire, which will leave two rows with a pair of squares each.',
        steps: ['f3 c2 b1 f1', 'f4 g1', 'f2'],
        learnt: 'Try each way to fill two pairs, and cross out what is attacked every time.',
      },
    ],
    kinds: ['regions', 'classic', 'no-touching'],
    sizes: [7, 8, 8, 9, 9, 10, 11],
  },
];
