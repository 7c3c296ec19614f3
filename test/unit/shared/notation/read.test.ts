import { ambiguityWords } from '@shared/notation/ambiguity';
import { makeId } from '@shared/id/id';
import { describe, expect, test } from 'vitest';
import { drawn } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf, SAVINGS } from '../../../support/reading';

const BOARD = drawn('.Q..', '...Q', 'Q...', '..Q.');
const MIRROR = drawn('..Q.', 'Q...', '...Q', '.Q..');
const PARTIAL = drawn('....', '...Q', '#...', '....');

const boxed = (...rows) =>
  ['', ...rows.map((row) => `| ${[...row].join(' | ')} |\n`), ''].join('+---+---+---+---+\n');

/** Each of these is BOARD. */
const SPELLINGS = {
  json: [
    '[".Q..","...Q","Q...","..Q."]',
    "['.Q..', '...Q', 'Q...', '..Q.']",
    '[\n  ".Q..",\n  "...Q", // second\n  "Q...",\n  "..Q.",\n]',
    '[[".Q..","...Q","Q...","..Q."]]',
    "[['.','Q','.','.'],['.','.','.','Q'],['Q','.','.','.'],['.','.','Q','.']]",
    '[["","Q","",""],["","","","Q"],["Q","","",""],["","","Q",""]]',
    '[". Q . .", ". . . Q", "Q . . .", ". . Q ."]',
    '[".\\u265b..","...\\u265b","\\u265b...","..\\u265b."]',
    "['.', 'Q', '.', '.']\n['.', '.', '.', 'Q']\n['Q', '.', '.', '.']\n['.', '.', 'Q', '.']",
    '[[.Q.., ...Q, Q..., ..Q.]]',
    'Output: [“.Q..”,”…Q”,”Q…”,”..Q.”]',
    '{"status":"solved","size":4,"queens":[[0,1],[1,3],[2,0],[3,2]],"blocked":[]}',
  ],
  grid: [
    '. Q . .\n. . . Q\nQ . . .\n. . Q .',
    '.Q..\n...Q\nQ...\n..Q.',
    '.Q..\n\n...Q\n\nQ...\n\n..Q.',
    '-Q--\n---Q\nQ---\n--Q-',
    '_ ♛ _ _\n_ _ _ ♛\n♕ _ _ _\n_ _ ♕ _',
    '·\tQ\t·\t·\n·\t·\t·\tQ\nQ\t·\t·\t·\n·\t·\tQ\t·',
    'x Q x *\n* x x Q\nQ x x x\nx * Q x',
    '. o . .\n. . . o\no . . .\n. . o .',
    '-O--\n---O\nO---\n--O-',
    '0 Q 0 0\n0 0 0 Q\nQ 0 0 0\n0 0 Q 0',
    '.;Q;.;.\n.;.;.;Q\nQ;.;.;.\n.;.;Q;.',
    '".","Q",".","."\n".",".",".","Q"\n"Q",".",".","."\n".",".","Q","."',
    ',Q,,\n,,,Q\nQ,,,\n,,Q,',
    ',,,,,\n,.,Q,.,.,\n,.,.,.,Q,\n,Q,.,.,.,\n,.,.,Q,.,\n,,,,,',
    ',,,\n,,,\n,,,\n.,Q,.,.\n.,.,.,Q\nQ,.,.,.\n.,.,Q,.',
    ',,,\n,,,\n,Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,',
    ';;;;\n;;Q;;\n;;;;Q\n;Q;;;\n;;;Q;\n;;;;',
    ',,,,\n,x,Q,x,x\n,x,x,x,Q\n,Q,x,x,x\n,x,x,Q,x',
    ',*,Q,*,*\n,*,*,*,Q\n,Q,*,*,*\n,*,*,Q,*',
    ';Q;;;;\n;;;Q;;\nQ;;;;;\n;;Q;;;',
    ',a,b,c,d\n4,,Q,,\n3,,,,Q\n2,Q,,,\n1,,,Q,',
    '4 . Q . .\n3 . . . Q\n2 Q . . .\n1 . . Q .\n  a b c d',
    '  0123\n0 .Q.. 0\n1 ...Q 1\n2 Q... 2\n3 ..Q. 3',
    '  1 2 3 4\nA . Q . .\nB . . . Q\nC Q . . .\nD . . Q .',
    'Row 0: . Q . .\nRow 1: . . . Q\nRow 2: Q . . .\nRow 3: . . Q .',
    '4\n.Q..\n...Q\nQ...\n..Q.',
    '4x4:\n.Q..\n...Q\nQ...\n..Q.',
    '--------\n.Q..\n...Q\nQ...\n..Q.\n--------',
    '*******\n. Q . .\n. . . Q\nQ . . .\n. . Q .\n*******',
    '. Q . .\n. . . Q\nQ . . .\n. . Q .'.replaceAll('Q', '\u001b[1;31mQ\u001b[0m'),
  ],
  boxed: [
    boxed('.Q..', '...Q', 'Q...', '..Q.'),
    '| | | | |\n|--|--|--|--|\n|.|Q|.|.|\n|.|.|.|Q|\n|Q|.|.|.|\n|.|.|Q|.|',
    boxed(' Q  ', '   Q', 'Q   ', '  Q '),
    '| |o| | |\n| | | |o|\n|o| | | |\n| | |o| |',
    '[ ][Q][ ][ ]\n[ ][ ][ ][Q]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]',
    ' _ _ _ _\n|_|Q|_|_|\n|_|_|_|Q|\n|Q|_|_|_|\n|_|_|Q|_|',
    '  +---------+\n4 | . Q . . |\n3 | . . . Q |\n2 | Q . . . |\n1 | . . Q . |\n  +---------+\n    a b c d',
    '┌─┬─┬─┬─┐\n│ │♛│ │ │\n│ │ │ │♛│\n│♛│ │ │ │\n│ │ │♛│ │\n└─┴─┴─┴─┘',
    '| | a | b | c | d |\n|-|---|---|---|---|\n| 4 | | Q | | |\n| 3 | | | | Q |\n| 2 | Q | | | |\n| 1 | | | Q | |',
  ],
  matrix: [
    '[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]',
    '[[0. 1. 0. 0.]\n [0. 0. 0. 1.]\n [1. 0. 0. 0.]\n [0. 0. 1. 0.]]',
    'array([[0, 1, 0, 0],\n       [0, 0, 0, 1],\n       [1, 0, 0, 0],\n       [0, 0, 1, 0]])',
    'int board[4][4] = {{0,1,0,0},{0,0,0,1},{1,0,0,0},{0,0,1,0}};',
    '[[false,true,false,false],[false,false,false,true],[true,false,false,false],[false,false,true,false]]',
    '0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0',
    '0100\n0001\n1000\n0010',
    '[0, 1, 0, 0]\n[0, 0, 0, 1]\n[1, 0, 0, 0]\n[0, 0, 1, 0]',
    ',0,1,2,3\n0,0,1,0,0\n1,0,0,0,1\n2,1,0,0,0\n3,0,0,1,0',
    '4 0 1 0 0\n3 0 0 0 1\n2 1 0 0 0\n1 0 0 1 0',
    '0100000110000010',
    '{ 0, 1, 0, 0 }\n{ 0, 0, 0, 1 }\n{ 1, 0, 0, 0 }\n{ 0, 0, 1, 0 }',
    '(0, 1, 0, 0)\n(0, 0, 0, 1)\n(1, 0, 0, 0)\n(0, 0, 1, 0)',
    '0.0e+00 1.0e+00 0.0e+00 0.0e+00\n0.0 0.0 0.0 1.0\n1E+00 0 0 0\n0 0 1 0',
    '[0,1,0,0,0,0,0,1,1,0,0,0,0,0,1,0]',
  ],
  list: [
    ...['[1,3,0,2]', '2 4 1 3', '{1, 3, 0, 2}', '(1, 3, 0, 2)', '2413', '1302', '2;4;1;3;;', '[1 3 0 2]'],
    ...['q = [2, 4, 1, 3];', 'Solution 1: 2 4 1 3', '1) 2 4 1 3', '[[1,3,0,2]]', '[1,3,0,2] # first'],
    ...['Qs = [2,4,1,3].', 'q = array1d(1..4, [2, 4, 1, 3]);', '[1] 2 4 1 3', '(4) [1, 3, 0, 2]'],
    ...['List(1, 3, 0, 2)', 'array([1, 3, 0, 2], dtype=int32)', '- `[1,3,0,2]`', '4\n2 4 1 3'],
  ],
  csv: [
    'row 1,row 2,row 3,row 4\n2,4,1,3',
    'sep=;\nrow 1;row 2;row 3;row 4;;\n2;4;1;3;;\n;;;;;',
    '"row 1","row 2","row 3","row 4"\n"2","4","1","3"',
    'note,row 4,row 3,row 2,row 1\n"good, I think",3,1,4,2.0',
  ],
  algebraic: [
    'b4 d3 a2 c1',
    'Qb4, Qd3, Qa2, Qc1',
    'a2;b4;c1;d3',
    '4x4: b4 d3 a2 c1',
    '["b4","d3","a2","c1"]',
  ],
  fen: ['1Q2/3Q/Q3/2Q1', '1Q2/3Q/Q3/2Q1 w - - 0 1', 'FEN: 1Q2/3Q/Q3/2Q1'],
  csplib: [
    'letting n = 4\nletting init = [[0,1],[1,3],[2,0],[3,2]]',
    "language ESSENCE' 1.0\nletting init be [[0,1],\n[1,3],[2,0],[3,2],]\n$ the size\nletting n be 4",
  ],
  id: [makeId(BOARD), makeId(BOARD).replace(/.{5}/g, '$& ')],
};

describe.each(Object.entries(SPELLINGS))('%s', (form, texts) => {
  test.each(texts)('%j is the same board however it is saved', (text) => {
    for (const [saving, save] of Object.entries(SAVINGS)) {
      expect(refusalOf(save(text)), saving).toBeUndefined();
      expect(boardsIn(save(text)), saving).toMatchObject([{ form, readings: [{ position: BOARD }] }]);
    }
  });
});

test.each([
  'B4 D3 A2 C1',
  'QB4 QD3 QA2 QC1',
  'ROW 1,ROW 2,ROW 3,ROW 4\n2,4,1,3',
  'LETTING N = 4\nLETTING INIT = [[0,1],[1,3],[2,0],[3,2]]',
  '\t.Q..\n\t...Q\n\t\tQ...\n\t..Q.',
  '\t. Q . .\n\t. . . Q\n\tQ . . .\n\t. . Q .',
  '\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ',
  makeId(BOARD).toUpperCase(),
])('capitals and tabs change nothing: %j', (text) => {
  expect(positionsIn(text)).toEqual([BOARD]);
});

describe('partial boards', () => {
  test.each([
    '....\n...Q\n#...\n....',
    '----\n---Q\n#---\n----',
    '****\n***Q\n#***\n****',
    ',,,\n,,,Q\n#,,,\n,,,',
    '\t\t\t\n\t\t\tQ\n#\t\t\t\n\t\t\t',
    "['', '', '', '']\n['', '', '', 'Q']\n['#', '', '', '']\n['', '', '', '']",
    'a,b,c,d\n,,,\n,,,Q\n#,,,\n,,,',
    'Mine,,,\n,,,\n,,,Q\n#,,,\n,,,\n',
    ',a,b,c,d\n4,,,,\n3,,,,Q\n2,#,,,\n1,,,,',
    boxed('    ', '   Q', '#   ', '    '),
    'letting n = 4\nletting init = [[1,3]]\nletting blocks = [[3,1],]',
  ])('%j keeps its empty rows and its blocked square', (text) => {
    expect(positionsIn(text)).toEqual([PARTIAL]);
  });

  test.each([
    '[-1,3,-1,-1]',
    '[null,3,null,null]',
    '[None, 3, None, None]',
    '-1 3 -1 -1',
    '4x4: d3',
    '4x4:\nd3',
    'n = 4\nd3',
    '4/3Q/4/4',
    '{"size":4,"queens":[[1,3],[1,3]]}',
    ',,,\n,,,1\n,,,\n,,,',
  ])('%j has one queen', (text) => expect(positionsIn(text)).toEqual([{ ...PARTIAL, blocked: [] }]));

  test('a gap in FEN may have two digits', () => {
    expect(positionsIn(`10Q1${'/12'.repeat(11)}`)).toEqual([
      { size: 12, queens: [{ row: 0, col: 10 }], blocked: [] },
    ]);
  });

  test('q is a column as well as a queen', () => {
    expect(positionsIn('32x32: q1 Qq2 Qaf32')[0].queens).toEqual([
      { row: 0, col: 31 },
      { row: 30, col: 16 },
      { row: 31, col: 16 },
    ]);
  });
});

describe('several boards', () => {
  test.each([
    '[[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]]',
    '[".Q..","...Q","Q...","..Q."]\n["..Q.","Q...","...Q",".Q.."]',
    '[[1,3,0,2],[2,0,3,1]]',
    '[(1, 3, 0, 2), (2, 0, 3, 1)]',
    '[1,3,0,2] [2,0,3,1]',
    '2413\n3142',
    '2413\n3142\n2',
    'Solution 1:2413\nSolution 2:3 1 4 2',
    'Solution 1 [1, 3, 0, 2]\nSolution 2 - [2, 0, 3, 1]',
    '0100000110000010\n0010100000010100',
    '.Q..\n...Q\nQ...\n..Q.\n********\n..Q.\nQ...\n...Q\n.Q..',
    'b4 d3 a2 c1\n2Q1/Q3/3Q/1Q2',
    '.Q..\n...Q\nQ...\n..Q.\n\n..Q.\nQ...\n...Q\n.Q..',
    '.Q..\n...Q\nQ...\n..Q.\n----\n..Q.\nQ...\n...Q\n.Q..',
    '#1\n.Q..\n...Q\nQ...\n..Q.\nSolution 2\n..Q.\nQ...\n...Q\n.Q..',
    ',Q,,\n,,,Q\nQ,,,\n,,Q,\n,,,\n,,Q,\nQ,,,\n,,,Q\n,Q,,',
    boxed('.Q..', '...Q', 'Q...', '..Q.') + boxed('..Q.', 'Q...', '...Q', '.Q..'),
    'row 1,row 2,row 3,row 4\n2,4,1,3\n\nrow 1,row 2,row 3,row 4\n3,1,4,2',
    'letting n = 4\nletting init = [[0,1],[1,3],[2,0],[3,2]]\nletting n = 4\nletting init = [[0,2],[1,0],[2,3],[3,1]]',
  ])('%j holds two', (text) => {
    expect(positionsIn(text)).toEqual([BOARD, MIRROR]);
  });

  test('each has its own line and title', () => {
    const text = '# First\n\n2413\n3142\nThird: b4 d3 a2 c1\n=== Last ===\n[\n[1,3,0,2],\n[2,0,3,1]]';
    expect(boardsIn(text).map(({ line, title }) => [line, title])).toEqual([
      [3, 'First'],
      [4, undefined],
      [5, 'Third'],
      [8, 'Last'],
      [9, undefined],
    ]);
  });

  test('a closing count is no board, even where it could be a list', () => {
    expect(boardsIn(`${'13524\n'.repeat(10)}10`)).toHaveLength(10);
  });
});

test.each([
  '4 x 4',
  '1.',
  '(1)',
  '# 1',
  'N = 4',
  '2,680 solutions',
  'Solutions: 14,200',
  'Saved 01/02/2024',
  '八皇后',
  '[Draft]',
  'Q1 answers',
])('%j is a title, not a board', (title) => {
  expect(positionsIn(`${title}\n.Q..\n...Q\nQ...\n..Q.`)).toEqual([BOARD]);
  expect(positionsIn(`${title}\n2 4 1 3`)).toEqual([BOARD]);
});

test('a title is one short line of plain text', () => {
  expect(boardsIn('\u001b[2JMine\u0007\u202e<b>\n2413')[0].title).toBe('Mine <b>');
  expect(boardsIn(`${'word '.repeat(1000)}\n2413`)[0].title).toHaveLength(120);
});

test.each([
  ['[1,2,1]', /neither 0 nor 3/, [drawn('.Q.', '..Q', '.Q.'), drawn('Q..', '.Q.', 'Q..')]],
  ['0 3 1', /both 0 and 3/, [drawn('Q..', '...', '.Q.'), drawn('...', '..Q', 'Q..')]],
  ['x.\n..', /x could mean a queen/, [drawn('Q.', '..'), drawn('..', '..')]],
  ['xo\nxx', /x and o/, [drawn('Q.', 'QQ'), drawn('.Q', '..'), drawn('..', '..')]],
  ['x.\n.*', /x and \*/, [drawn('Q.', '..'), drawn('..', '.Q'), drawn('..', '..')]],
  ['0100', /list of columns or a 2 × 2/, [drawn('Q...', '.Q..', 'Q...', 'Q...'), drawn('.Q', '..')]],
])('%j is ambiguous, and each reading is offered', (text, cause, positions) => {
  const [{ ambiguity, readings }] = boardsIn(text);
  const words = ambiguityWords(ambiguity);
  expect(words.cause).toMatch(cause);
  expect(readings.map(({ position }) => position)).toEqual(positions);
  expect(new Set(readings.flatMap(({ choice }) => words[choice] ?? [])).size).toBe(positions.length);
});

test.each([
  [' \n', /text is empty/],
  ['\nhello there', /^Line 2: No board .*"hello there"/],
  ['.Q..\n...Q\nQ..\n..Q.', /^Line 3: Row 3 has 3 squares/],
  ['.Q.\n...Q\nQ...\n..Q.', /^Line 1: Row 1 has 3 squares/],
  ['.Q..\n...Q\nQ...', /^Line 1: .*3 rows of 4/],
  ['. Q . .\n. . K Q\nQ . . .\n. . Q .', /^Line 2: "K" is not a queen/],
  ['.Q\n1.', /^Line 2: .*cannot also hold a 1/],
  ['.Q..  ..Q.\n...Q  Q...\nQ...  ...Q\n..Q.  .Q..', /side by side/],
  ['.Q..\n...Q\nQ...\n..Q.\n'.repeat(2), /blank line between/],
  [',,,\n,Q,,\n,,,\n,,,\n,,,', /where this board ends/],
  [',,,\n,,,\n,,,Q\n#,,,\n,,,', /where this board ends/],
  ['[ ][Q][ ][ ]\n[Q][ ][ ][ ]\n[ ][ ][Q][ ]', /3 rows of 4/],
  ['2413\n2 4 1 three', /^Line 2: "three" is not a column/],
  ['2413\n24?3\n3142', /^Line 2: "\?" is not a column/],
  ['2413\nNaN,4,1,3', /^Line 2: "NaN" is not a column/],
  ['1 3 0 2   2 0 3 1', /side by side/],
  ['2 Q .   2 . Q\n1 . .   1 . .', /side by side/],
  ['1Q2/3Q/Q3/2Q1 2Q1/Q3/3Q/1Q2', /side by side/],
  ['[1,3,0,9]', /no column 9/],
  ['[-1,4,1,3]', /no column 4, counted from 0/],
  ['[1,3.5,0,2]', /"3.5" is not a column/],
  ['[1,,0,2]', /has a gap/],
  ['2,,1,3', /has a gap/],
  ['92', /a number, not a board/],
  ['\n[".Q..",\n"...Q"', /^Line 2: The \[ on this line is never closed/],
  ['[".Q.",\n"...",\n"Z.."]', /"Z" is not a queen/],
  ['[".Q",\n"Z."]', /^Line 2: "Z"/],
  ['. K . .\n. . . Q\nQ . . .\n. . Q .', /^Line 1: "K" is not a queen/],
  ['{"size":4}', /needs a "size" and a list of "queens"/],
  ['{"size":4,\n"queens":[,]}', /^Line 2: This is not valid JSON/],
  ['a1 c2', /State it first/],
  ['4x4: e1', /"e1" is off the 4 × 4 board/],
  ['4x4: a1 a1', /named twice/],
  ['5x5: [1,3,0,2]', /is 4 × 4, but its label says 5 × 5/],
  ['2413\n\nooQo\nQooo\noooQ\noQoo', /^Line 3: "o" is not a queen/],
  ['.Q..\n...Q\nQ...\n..Q.\n####', /5 rows of 4/],
  ['4x5: a1', /must be square/],
  ['b4 d3 a2 oops', /"oops" is not a square/],
  ['1Q2/3K/Q3/2Q1', /"K", but only queens/],
  ['1Q2/3Q/Q2/2Q1', /Row 3 has 3 squares/],
  ['row 1,row 2\n1,2\n0,1', /^Line 3: "0" is not a column from 1 to 2/],
  ['row 1,row 2,row 3\n1,2', /^Line 2: The header has 3 cells/],
  ['row 1,row 3\n1,2', /no "row 2"/],
  ['letting init = [[0,1]]', /size is missing/],
  ['letting n = 4\nletting blocks = [[1,1],\n[0,1]]', /^Line 3: .*count from 1/],
  ['letting n = 4\nletting init = [[0,0]]\nletting blocks = [[1,1]]', /blocked square/],
  [`${makeId(BOARD)}q`, /ID is damaged/],
])('%j is refused with its cause', (text, cause) => {
  expect(refusalOf(text)).toMatch(cause);
});

describe('limits', () => {
  const row = '.'.repeat(33);
  test.each([
    ['grid', `${row}\n`.repeat(33)],
    ['large grid', `${row.repeat(3)}\n`.repeat(99)],
    ['json', JSON.stringify(Array(33).fill(row))],
    ['matrix', JSON.stringify(Array(33).fill(Array(33).fill(0)))],
    ['flat run', '0'.repeat(33 * 33)],
    ['list', [...Array(33).keys()].join(' ')],
    ['long list', `[${'0,'.repeat(100_000)}]`],
    ['algebraic', '33x33: a1'],
    ['fen', Array(33).fill('33').join('/')],
    ['fen gap', 'Q99999999999/2'],
    ['csv', Array.from(row, (_, at) => `row ${at + 1}`).join() + `\n${Array(33).fill(1)}`],
    ['csv header', Array.from(row, (_, at) => `row ${at + 1}`).join()],
    ['csplib', 'letting n = 110\nletting init = [[0,0]]'],
  ])('a %s past size 32 is refused', (_, text) => {
    expect(refusalOf(text)).toMatch(/limit, size 32/);
  });

  test('16 MB is read, and one character more is not', () => {
    const text = '2413\n'.padEnd(16 * 2 ** 20, `${' '.repeat(999)}\n`);
    expect(boardsIn(text)).toHaveLength(1);
    expect(refusalOf(`${text} `)).toMatch(/limit, 16 MB/);
  });

  test('very long numbers do not stall the reader', () => {
    const noise = `[1, ${'4'.repeat(99_000)}, 3.5, 2]\n`;
    expect(positionsIn(`2 4 1 3\n${noise.repeat(40)}`)).toEqual([BOARD]);
  });

  test('deep nesting and a very long line are refused', () => {
    expect(refusalOf('['.repeat(1e6))).toMatch(/nested deeper than the limit/);
    expect(refusalOf('{"a":'.repeat(1e6))).toMatch(/too long/);
    expect(refusalOf('. '.repeat(1e6))).toMatch(/too long/);
  });
});
