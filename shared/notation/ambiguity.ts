import { inWords, type Coded } from '../result';
import { listOf, plural } from '../words';

/** What the command's `--reading` calls each way to understand an ambiguous text. */
export const READING_NAMES = [
  'from-0',
  'from-1',
  'mixed',
  'matrix',
  'x',
  'star',
  'o',
  'no-queens',
  'regions',
  'lists',
] as const;

export type ReadingName = (typeof READING_NAMES)[number];

/** Why a board's text has several readings. */
export type Ambiguity = Coded<typeof AMBIGUITIES>;

const COLUMNS_FROM = { 'from-0': 'Columns counted from 0', 'from-1': 'Columns counted from 1' };

const AMBIGUITIES = {
  'list-with-neither-end': (size: number) => ({
    cause: `This list has neither 0 nor ${size}, so its columns could count from 0 or from 1.`,
    ...COLUMNS_FROM,
  }),
  'list-with-both-ends': (size: number) => ({
    cause: `This list has both 0 and ${size}, so its columns could count from 0 or from 1.`,
    'from-0': `Columns counted from 0, with ${size} for an empty row`,
    'from-1': 'Columns counted from 1, with 0 for an empty row',
  }),
  'list-or-matrix': () => ({
    cause: 'Four digits of 0 and 1 could be a list of columns or a 2 × 2 board.',
    ...COLUMNS_FROM,
    matrix: 'A 2 × 2 board',
  }),
  'pairs-with-neither-end': (size: number) => ({
    cause: `These pairs have neither 0 nor ${size}, so they could count from 0 or from 1.`,
    'from-0': 'Counted from 0',
    'from-1': 'Counted from 1',
  }),
  'pairs-with-both-ends': (size: number, rowBase: number, colBase: number) => ({
    cause: `These pairs have both 0 and ${size}: rows and columns count differently, or a queen is missing.`,
    mixed: `Rows from ${rowBase}, columns from ${colBase}`,
    'from-0': 'Counted from 0, with a queen missing',
  }),
  'marks-without-q': (marks: string[]) => ({
    cause: `With no Q on the board, ${listOf(marks)} could mean a queen or an empty square.`,
    x: 'x is a queen',
    star: '* is a queen',
    o: 'o is a queen',
    'no-queens': 'No queens',
  }),
  'regions-or-lists': (size: number) => ({
    cause: `These numbers could be one board's regions, or ${plural(size, 'list')} of columns.`,
    regions: "One board's regions",
    lists: `${plural(size, 'list')} of columns`,
  }),
};

/** The cause, and a label for each of the readings. */
export function ambiguityWords(
  ambiguity: Ambiguity,
): { cause: string } & Partial<Record<ReadingName, string>> {
  return inWords(AMBIGUITIES, ambiguity);
}
