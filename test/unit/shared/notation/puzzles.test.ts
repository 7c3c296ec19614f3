import { designNamed } from '@shared/design/design';
import { generate } from '@shared/generate/generate';
import { recordOf } from '@shared/notation/record';
import { attemptOfReading } from '@shared/notation/reading';
import { writeBoard, writePuzzle } from '@shared/notation/write';
import { FORMATS } from '@shared/notation/format';
import { makeId } from '@shared/id/id';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyScatteredRegions, anySquares, drawn, lettered } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf, SAVINGS } from '../../../support/reading';

// The forms that carry a puzzle: its regions, its kind and its given queens.

const ROWS = ['AABB', 'ACCB', 'ACDB', 'ADDD'];
const REGIONS = lettered('no-touching', ...ROWS);
const PUZZLE = drawn('.Q..', '#...', '....', '...#');
const ID = makeId(PUZZLE);
const attemptsIn = (text) => boardsIn(text).map(({ readings }) => attemptOfReading(readings[0]));
const separated = (by) => ROWS.map((row) => [...row].join(by));

describe('a letter grid', () => {
  test.each([
    ...['', ' ', ',', ', ', ';', '\t', ' | '].map((by) => separated(by).join('\n')),
    ROWS.join('\n\n'),
    'AaBb\naCCB\nAcdB\nadDD',
    ...['Mine', 'MINE', 'abcd', 'Puzzle'].map((title) => [title, ...ROWS, 'Done'].join('\n')),
    ['  a b c d', ...separated(' ').map((row, at) => `${4 - at} ${row}`)].join('\n'),
    ['  1 2 3 4', ...separated(' ').map((row, at) => `${at + 1} ${row}`)].join('\n'),
    JSON.stringify(ROWS),
    JSON.stringify(ROWS.map((row) => [...row])),
    JSON.stringify({ regions: ROWS }),
  ])('%j is a No touching board, however it is saved', (text) => {
    for (const [saving, save] of Object.entries(SAVINGS)) {
      expect(refusalOf(save(text)), saving).toBeUndefined();
      expect(positionsIn(save(text)), saving).toEqual([REGIONS]);
    }
  });

  test.each([
    [['QQXX', 'QZZX', 'QZOX', 'QOOO']],
    [['XXXX', 'QQQQ', 'AAAA', 'BBBB']],
    [['ABCD', 'ABCD', 'ABCD', 'ABCD']],
    [['ABCD', 'AAAA', 'AAAA', 'AAAA']],
    [['AQQ', 'AXX', 'AXX']],
  ])('may use any letters in any shape: %j', (rows) => {
    for (const by of ['', ' ', ','])
      expect(positionsIn(rows.map((row) => [...row].join(by)).join('\n'))).toEqual([
        lettered('no-touching', ...rows),
      ]);
  });

  test('is one of several boards', () => {
    expect(positionsIn(`First\n${ROWS.join('\n')}\n\nSecond\n${ROWS.join('\n')}\n\n2413`)).toHaveLength(3);
  });

  test.each([
    ['AABB\nAABB\nCCBB\nCCCC', /^Line 3: This board has 3 regions, but 4 × 4 needs 4/],
    ['AABB\nACCB\nACDB\nADDE', /has 5 regions/],
    ['AABB\nACC\nACDB\nADDD', /^Line 4: Row 2 has 3 squares/],
    ['AABB\nA?CB\nACDB\nADDD', /^Line 4: "\?" is not a region's letter/],
    ['AABB\nACCB\nACD\nADDD', /^Line 5: Row 3 has 3 squares/],
    ['AABB\nACCB\nA?DB\nADDD', /^Line 5: "\?" is not a region's letter/],
    ['AABB\nACCB\nADDD', /3 rows of 4/],
    ['AABB\nACCB\nACDB\nADDD\nADDD', /5 rows of 4/],
    ['{"kind":"regions","size":4,"queens":[]}', /4 rows of "regions"/],
    [JSON.stringify({ kind: 'classic', regions: ROWS }), /no rows of "regions"/],
    [JSON.stringify({ kind: 'stars', regions: ROWS }), /classic, regions or no-touching/],
  ])('%j is refused with its cause, even beside a good board', (text, cause) => {
    expect(refusalOf(`2413\n\n${text}`)).toMatch(cause);
  });
});

describe('a puzzle ID', () => {
  const given = { puzzle: PUZZLE, queens: [], crosses: [] };

  test.each([
    `\`${ID}\``,
    `Try ${ID}, it is hard.`,
    `Have you solved ${ID} yet`,
    `My favourite (${ID})`,
    `**${ID}**`,
    `["${ID}"]`,
    `Puzzle: ${ID}`,
    `\`${ID.slice(0, 8)}\`\n\`${ID.slice(8)}\``,
    `${ID.slice(0, 9)}\n${ID.slice(9)}`,
    `> Here is ${ID.slice(0, 3)}\n> ${ID.slice(3, 12)}\n> ${ID.slice(12)} for you`,
  ])('is found in %j', (text) => {
    for (const [saving, save] of Object.entries(SAVINGS))
      expect(attemptsIn(save(text)), saving).toEqual([given]);
  });

  test('is found beside another', () => {
    expect(positionsIn(`Both ${ID} and ${makeId(REGIONS)} are good.`)).toEqual([PUZZLE, REGIONS]);
  });

  test('is reported when it is damaged within a sentence', () => {
    expect(refusalOf(`2413\nTry ${ID.slice(0, -1)} today`)).toMatch(/^Line 2: .*damaged/);
  });

  test("in a title says which of a grid's queens are given", () => {
    const [board, ...others] = boardsIn(`Easy puzzle, 4 × 4 (${ID})\n.Q..\n#..Q\n....\n...#`);
    expect(others).toEqual([]);
    expect(board.title).toBe('Easy puzzle, 4 × 4');
    expect(attemptOfReading(board.readings[0])).toEqual({ ...given, queens: [{ row: 1, col: 3 }] });
  });

  test('in a record says the same', () => {
    const record = {
      id: ID,
      size: 4,
      queens: [
        [0, 1],
        [1, 3],
      ],
      blocked: [
        [1, 0],
        [3, 3],
      ],
    };
    expect(attemptsIn(JSON.stringify(record))).toEqual([{ ...given, queens: [{ row: 1, col: 3 }] }]);
  });

  test('is refused past the limit', () => {
    const empty = `${makeId({ size: 32, queens: [], blocked: [] })}\n`;
    expect(refusalOf(empty.repeat(20_000))).toBeUndefined();
    expect(refusalOf(empty.repeat(20_001))).toMatch(/more puzzle IDs than the limit, 20,000/);
  });
});

test("CSPLib's queens are given", () => {
  const text = 'letting n = 4\nletting init = [[0,1]]\nletting blocks = [[2,1],[4,4]]';
  expect(attemptsIn(text)).toEqual([{ puzzle: PUZZLE, queens: [], crosses: [] }]);
});

describe('what is written reads back with its kind and its given queens', () => {
  const inOrder = (squares) => squares.toSorted((a, b) => a.row - b.row || a.col - b.col);
  const anyRegions = (size) => anyScatteredRegions(size).map((regions) => ({ regions }));
  const anyAttempt = fc.oneof(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 26 })).chain((size) =>
    fc
      .tuple(
        anySquares(size, 6),
        fc.array(fc.nat(2), { minLength: 3, maxLength: 3 }),
        fc.oneof(fc.constant({}), anyRegions(size)),
      )
      .map(([squares, counts, regions]) => {
        const [given, blocked, own] = counts.map((count, at) =>
          inOrder(squares.slice(2 * at, 2 * at + count)),
        );
        return { puzzle: { size, queens: given, blocked, ...regions }, queens: own, crosses: [] };
      }),
  );

  test.each(FORMATS)('as %s, unless that says why not', (format) => {
    const property = fc.property(anyAttempt, (attempt) => {
      const written = writeBoard(attempt, format);
      if (written.ok) expect(attemptsIn(written.value)).toEqual([attempt]);
      else
        expect([format, written.error]).toEqual([
          expect.not.stringMatching(/json|grid|boxed/),
          expect.any(String),
        ]);
    });
    fc.assert(property, { numRuns: 300 });
  });

  test.each([
    ['list', '[1,3,-1,-1]'],
    ['fen', '1Q2/3Q/4/4'],
    ['algebraic', '4x4: b4 d3'],
    ['csv', 'row 1,row 2,row 3,row 4\n2,4,,'],
  ])('as %s, with the queens under the ID', (format, text) => {
    const puzzle = drawn('.Q..', '....', '....', '....');
    const written = writeBoard({ puzzle, queens: [{ row: 1, col: 3 }], crosses: [] }, format);
    expect(written.value).toBe(`Puzzle (${makeId(puzzle)})\n${text}`);
  });

  test('as printouts, one after another', () => {
    const property = fc.property(fc.array(anyAttempt, { minLength: 1, maxLength: 3 }), (attempts) => {
      const text = attempts.map(({ puzzle }) => writePuzzle('Hard puzzle', puzzle)).join('\n');
      expect(attemptsIn(text)).toEqual(attempts.map((attempt) => ({ ...attempt, queens: [] })));
    });
    fc.assert(property, { numRuns: 300 });
  });

  test('a bare No touching board is the letter grid that other games use', () => {
    const written = writeBoard({ puzzle: REGIONS, queens: [], crosses: [] }, 'grid');
    expect(written.value).toBe('A A B B\nA C C B\nA C D B\nA D D D');
  });
});

describe('colours and a title', () => {
  const { regions, ...board } = lettered('no-touching', 'FFZZ', 'FAAZ', 'FAMZ', 'MMMM');
  const puzzle = { ...board, regions: { ...regions, painted: true }, title: '=1+1 "qs-x" [2, 4, 1, 3]' };
  const json = (fields) => JSON.stringify({ regions: ROWS, ...fields });

  test.each(['json', 'grid', 'boxed'])('come back from %s', (format) => {
    const attempt = { puzzle, queens: [], crosses: [] };
    expect(attemptsIn(writeBoard(attempt, format).value)).toEqual([attempt]);
  });

  test('of JSON are read by letter, and those of other programs are ignored', () => {
    const colours = { A: 'Pink', B: 'white', C: 'yellow', D: 'magenta' };
    expect(positionsIn(json({ colours }))[0].regions.map.slice(0, 6)).toEqual([5, 5, 25, 25, 5, 0]);
    for (const others of [{ ...colours, D: 'pink' }, { A: '#f0f' }, 4])
      expect(positionsIn(json({ colours: others, title: 7 }))).toEqual([REGIONS]);
  });

  test("leave out a design's own title, which would give its picture away", () => {
    const { position } = generate({
      kind: 'no-touching',
      size: 9,
      level: 'easy',
      design: 'heart',
      seed: '',
    }).value;
    const record = recordOf({ puzzle: position, queens: [], crosses: [] });
    const titleOf = (title) => positionsIn(JSON.stringify({ ...record, title }))[0].title;
    expect([designNamed('heart').title, 'For Max'].map(titleOf)).toEqual([undefined, 'For Max']);
  });
});
