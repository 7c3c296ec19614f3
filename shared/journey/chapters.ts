import type { Kind } from '../board/rules';
import type { Level } from '../deduce/level';
import type { Technique } from '../deduce/technique';

export interface Chapter {
  readonly title: string;
  /** What to look for, on any of its puzzles. */
  readonly tip: string;
  /** Its puzzles need this, and nothing harder. */
  readonly technique: Exclude<Technique, 'what-if'>;
  readonly level: Level;
  /** Its Two into two never rests on a diagonal, which a later chapter teaches. */
  readonly straight?: boolean;
  /** It opens with these, by their index in `LESSONS`. */
  readonly lessons: readonly number[];
  /** Its puzzles take these in turn. */
  readonly kinds: readonly Kind[];
  /** One for each puzzle after the lessons. */
  readonly sizes: readonly number[];
}

/** After a change here, run `node scripts/run.js choose-journey`. */
export const CHAPTERS: readonly Chapter[] = [
  {
    title: 'First steps',
    tip: 'Find a row or column with one open square. Each queen that you place leads to another.',
    technique: 'last-square',
    level: 'easy',
    lessons: [0, 1, 2],
    kinds: ['classic'],
    sizes: [6, 6, 7, 7, 8],
  },
  {
    title: 'Colours',
    tip: 'Find a region that lies within one row or column, or a line whose open squares are all one colour.',
    technique: 'confined',
    level: 'easy',
    lessons: [6, 7],
    kinds: ['no-touching'],
    sizes: [5, 6, 6, 6, 7, 7],
  },
  {
    title: 'Crossfire',
    tip: 'Find a row or column with two open squares, and cross out every square that attacks both.',
    technique: 'crossfire',
    level: 'easy',
    lessons: [3],
    kinds: ['classic'],
    sizes: [6, 6, 6, 7, 7, 7, 8],
  },
  {
    title: 'Long diagonals',
    tip: 'Find a row or column that lies within one region, or a region within one line. Mind the diagonals.',
    technique: 'confined',
    level: 'easy',
    lessons: [8],
    kinds: ['regions'],
    sizes: [6, 6, 7, 7, 7, 8, 8],
  },
  {
    title: 'Close quarters',
    tip: 'Look round the edge of a small region for a square that would attack all of it.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [9],
    kinds: ['no-touching'],
    sizes: [6, 6, 7, 7, 7, 8, 8],
  },
  {
    title: 'Three at a blow',
    tip: 'One square can attack three of a row or column: one straight on, and one along each diagonal.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [4],
    kinds: ['classic'],
    sizes: [6, 7, 7, 7, 8, 8, 9],
  },
  {
    title: 'From afar',
    tip: 'Follow the diagonals out from a region’s last few squares, and see where they meet.',
    technique: 'crossfire',
    level: 'medium',
    lessons: [10],
    kinds: ['regions'],
    sizes: [6, 7, 7, 8, 8, 8, 9],
  },
  {
    title: 'Two into two',
    tip: 'Find two regions that lie within two rows or two columns, and cross out the rest of those lines.',
    technique: 'two-into-two',
    level: 'hard',
    lessons: [11],
    kinds: ['no-touching'],
    sizes: [6, 7, 7, 8, 8, 9, 9],
  },
  {
    title: 'Inside out',
    tip: 'Find two rows or columns that hold only two colours, or two regions that lie within two lines.',
    technique: 'two-into-two',
    level: 'hard',
    straight: true,
    lessons: [12],
    kinds: ['regions'],
    sizes: [7, 7, 8, 8, 8, 9, 9],
  },
  {
    title: 'On a slant',
    tip: 'Take two rows or columns with few open squares. Do two lines or diagonals hold them all?',
    technique: 'two-into-two',
    level: 'hard',
    lessons: [13],
    kinds: ['classic'],
    sizes: [7, 7, 8, 8, 9, 9, 10],
  },
  {
    title: 'Three into three',
    tip: 'Count inwards from an edge: do three rows or columns hold three whole regions, or only three colours?',
    technique: 'three-into-three',
    level: 'expert',
    lessons: [14],
    kinds: ['no-touching', 'regions'],
    sizes: [7, 8, 8, 9, 9, 9, 10],
  },
  {
    title: 'Linked pairs',
    tip: 'Take two rows, columns or regions with two open squares each. What is attacked however you fill them?',
    technique: 'linked-pairs',
    level: 'expert',
    lessons: [15],
    kinds: ['regions', 'classic', 'no-touching'],
    sizes: [7, 8, 8, 9, 9, 10, 11],
  },
];
