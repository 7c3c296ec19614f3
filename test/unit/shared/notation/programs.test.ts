import { describe, expect, test } from 'vitest';
import { drawn, queensAt } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf, SAVINGS } from '../../../support/reading';

// What other programs print.

const COLUMNS = [1, 3, 5, 0, 2, 4];
const board = (columns) => ({ size: columns.length, queens: queensAt(...columns), blocked: [] });
const BOARD = board(COLUMNS);
const OTHER = board([3, 0, 4, 1, 5, 2]);
const GRID = '. Q . . . .\n. . . Q . .\n. . . . . Q\nQ . . . . .\n. . Q . . .\n. . . . Q .';
const labelled = (label) => GRID.split('\n').map(label).join('\n');

/** BOARD's queens, out of order, each written by `pair`. */
const pairs = (pair, between, base = 0, columns = COLUMNS) =>
  [2, 0, 5, 1, 4, 3].map((row) => pair(row + base, columns[row] + base)).join(between);

const PAIRS = [
  ...[', ', ' ', '', '\n', ',\n', '\n\n'].map((between) => [(r, c) => `(${r}, ${c})`, between]),
  ...[' ', '; ', ', ', '\t', '\n'].map((between) => [(r, c) => `${r},${c}`, between]),
  ...['\n', ', ', '  ', '; '].map((between) => [(r, c) => `${r} ${c}`, between]),
  ...[' ', '. ', '.\n'].map((between) => [(r, c) => `queen(${r},${c})`, between]),
  ...[', ', ' ', '\n', ';\n'].map((between) => [(r, c) => `Q_${r} = ${c}`, between]),
  ...[' ', '\n'].map((between) => [(r, c) => `q${r}=${c}`, between]),
  [(r, c) => `${r}\t${c}`, '\n'],
  [(r, c) => `[${r}, ${c}]`, '\n'],
  [(r, c) => `x[${r}] = ${c}`, '\n'],
  [(r, c) => `x${r}: ${c}`, '\n'],
  [(r, c) => `col[${r}] = ${c}`, '\n'],
  [(r, c) => `Column ${c}: ${r}`, '\n'],
  [(r, c) => `${r} -> ${c}`, '\n'],
  [(r, c) => `Row ${r}, Col ${c}`, '\n'],
  [(r, c) => `Row ${r}: column ${c}`, '\n'],
  [(r, c) => `Queen at column ${c}, row ${r}`, '\n'],
  [(r, c) => `Queen ${r} is in column ${c}`, '\n'],
  [(r, c) => `Queen ${r}: (${r}, ${c})`, '\n'],
  [(r, c) => `Queen ${r} -> row ${r}, column ${c}`, '\n'],
  [(r, c) => `Queen ${r} at (${r}, ${c})`, '\n'],
];

const BRACKETED_PAIRS = [
  ['[', (r, c) => `(${r}, ${c})`, ', ', ']'],
  ['[', (r, c) => `[${r},${c}]`, ',', ']'],
  ['[', (r, c) => `(${r}, ${c})`, ',\n ', ']'],
  ['[\n', (r, c) => `  [\n    ${r},\n    ${c}\n  ]`, ',\n', '\n]'],
  ['array([', (r, c) => `[${r}, ${c}]`, ',\n       ', '])'],
  ['[', (r, c) => `[${r} ${c}]`, '\n ', ']'],
  ['[', (r, c) => `(np.int64(${r}), np.int64(${c}))`, ', ', ']'],
  ['{', (r, c) => `{${r}, ${c}}`, ', ', '}'],
  ['(', (r, c) => `(${r} . ${c})`, ' ', ')'],
  ['S = [', (r, c) => `${r}/${c}`, ', ', '].'],
  ['[', (r, c) => `q(${r},${c})`, ',', ']'],
  ['[', (r, c) => `Queen(row=${r}, col=${c})`, ', ', ']'],
  ['[', (r, c) => `{"col": ${c}, "row": ${r}}`, ', ', ']'],
  ['[', (r, c) => `Q_${r} = ${c}`, ',\n ', ']'],
  ['{', (r, c) => `${r}: ${c}`, ', ', '}'],
  ['{', (r, c) => `'Q${r}': ${c}`, ', ', '}'],
  ['List(', (r, c) => `(${r},${c})`, ', ', ')'],
  ['Solution 1: ', (r, c) => `(${r},${c})`, ' ', ''],
  ['Solution 1: ', (r, c) => `Q${r}=${c}`, ' ', ''],
  ['The queens stand on ', (r, c) => `(${r}, ${c})`, ', ', ''],
  ['Answer: 1\n', (r, c) => `q(${r},${c})`, ' ', '\nSATISFIABLE'],
  ['6\n', (r, c) => `${r} ${c}`, '\n', ''],
  ['col row\n', (r, c) => `${c} ${r}`, '\n', ''],
  ['Queens (col, row): ', (r, c) => `(${c}, ${r})`, ' ', ''],
  ['row,col\n', (r, c) => `${r},${c}`, '\n', ''],
  ['queen;column;row\n', (r, c) => `${r};${c};${r}`, '\n', ''],
  ['0,1\n', (r, c) => `${r},${c}`, '\n', ''],
  [',x,y\n', (r, c) => `${r},${r},${c}`, '\n', ''],
  [',0,1\n', (r, c) => `${r},${r},${c}`, '\n', ''],
];

test.each([
  ...[0, 1].flatMap((base) => [
    ...PAIRS.map(([pair, between]) => pairs(pair, between, base)),
    ...BRACKETED_PAIRS.map(([open, pair, between, close]) => open + pairs(pair, between, base) + close),
  ]),
  '[np.int64(1), np.int64(3), np.int64(5), np.int64(0), np.int64(2), np.int64(4)]',
  '(np.float64(2.0), np.float64(4.0), np.float64(6.0), np.float64(1.0), np.float64(3.0), np.float64(5.0))',
  'L = [2,4,6,1,3,5] ? ;',
  '1. 2 4 6 1 3 5',
  `Queens\n${GRID.replaceAll('.', 'x')}`,
  '[[1]]\n[1] 2 4 6 1 3 5',
  '246135\nSteps: 1023\n0.0031',
  'n solutions time\n4 2 0.00\n5 10 0.01\n\n2 4 6 1 3 5',
  `     [,1] [,2] [,3] [,4] [,5] [,6]\n${labelled((row, at) => `[${at + 1},] ${row.replaceAll('.', '0').replace('Q', '1')}`)}`,
  `Col: 1 2 3 4 5 6\n${labelled((row, at) => `Row ${at + 1}: ${row}`)}`,
  GRID.replaceAll('.', 'False').replaceAll('Q', 'True'),
  '[1, 3, 5, 0, 2, 4] (solution 1)...',
  'The search gave [b6, d5, f4, a3, c2, e1]',
  "Best is ('b6', 'd5', 'f4', 'a3', 'c2', 'e1')",
  `   C0 C1 C2 C3 C4 C5\n${labelled((row, at) => `R${at}| ${row} |`)}`,
  `r\\c 1 2 3 4 5 6\n${labelled((row, at) => `r${at + 1}: ${row}`)}`,
  `  1 2 3 4 5 6\n\n${labelled((row, at) => `${at + 1} ${row}`)}`,
  `0 1 2 3 4 5\n-----------\n\n${GRID}`,
  `${GRID}\n\n1 2 3 4 5 6`,
  `0 1 2 3 4 5\n\n${GRID.replaceAll('.', '0').replaceAll('Q', '1')}`,
  'note,row 1,row 2,row 3,row 4,row 5,row 6\n"slow,\n\nbut ""sure""",2,4,6,1,3,5',
  'note,row 1,row 2,row 3,row 4,row 5,row 6\nslow; but\tsure,2,4,6,1,3,5',
  'row 1;row 2;row 3;row 4;row 5;row 6;note\n2;4;6;1;3;5;slow, but sure',
])('%j is the board, however it is saved', (text) => {
  for (const [saving, save] of Object.entries(SAVINGS)) {
    expect(refusalOf(save(text)), saving).toBeUndefined();
    expect(positionsIn(save(text)), saving).toEqual([BOARD]);
  }
});

describe('two boards', () => {
  const both = (pair, between) => [COLUMNS, [3, 0, 4, 1, 5, 2]].map((each) => pairs(pair, between, 0, each));
  const tuple = (r, c) => `(${r}, ${c})`;
  test.each([
    both(tuple, ' ').join('\n'),
    both(tuple, '\n').join('\n'),
    both(tuple, '\n').join('\n\n'),
    both((r, c) => `q${r} = ${c}`, '\n').join('\n----------\n'),
    `[[${both(tuple, ', ').join('], [')}]]`,
    '0,1,2,3,4,5\n1,3,5,0,2,4\n3,0,4,1,5,2',
    '1;2;3;4;5;6\n2;4;6;1;3;5\n4;1;5;2;6;3',
    ',0,1,2,3,4,5\n0,1,3,5,0,2,4\n1,3,0,4,1,5,2',
    'index\t0\t1\t2\t3\t4\t5\n7\t1\t3\t5\t0\t2\t4\n9\t3\t0\t4\t1\t5\t2',
    '0,1,3,5,0,2,4\n1,3,0,4,1,5,2',
    '1,2,4,6,1,3,5,\n2,4,1,5,2,6,3,',
    '1 2 4 6 1 3 5\n2 4 1 5 2 6 3',
    '"","V1","V2","V3","V4","V5","V6"\n"1",2,4,6,1,3,5\n"2",4,1,5,2,6,3',
    'solution,q1,q2,q3,q4,q5,q6\n1,2,4,6,1,3,5\n2,4,1,5,2,6,3\nTotal,2',
    ',0.0,1.0,2.0,3.0,4.0,5.0\n0.0,1.0,3.0,5.0,0.0,2.0,4.0\n1.0,3.0,0.0,4.0,1.0,5.0,2.0',
    'note,row 1,row 2,row 3,row 4,row 5,row 6\na,2,4,6,1,3,5\nb,4,1,5,2,6,3\nTotal,6,5,11,3,9,8',
    'q6,q5,q4,q3,q2,q1,solution\n5,3,1,6,4,2,1\n3,6,2,5,1,4,2',
    'Q1,Q2,Q3,Q4,Q5,Q6\n2,4,6,1,3,5\n4,1,5,2,6,3',
    ',row_0,row_1,row_2,row_3,row_4,row_5\n0,1,3,5,0,2,4\n1,3,0,4,1,5,2\n2',
    '    0  1  2  3  4  5\n0   1  3  5  0  2  4\n.. .. .. .. .. .. ..\n3   3  0  4  1  5  2\n\n[4 rows x 6 columns]',
    '|    | 0 | 1 | 2 | 3 | 4 | 5 |\n|---:|--:|--:|--:|--:|--:|--:|\n|  0 | 1 | 3 | 5 | 0 | 2 | 4 |\n|  1 | 3 | 0 | 4 | 1 | 5 | 2 |',
    '[[1,3,5,0,2,4], [3,0,4,1,5,2], ...]',
    `${GRID}\n...\n3 0 4 1 5 2`,
    `1 3 5 0 2 4\n...Q..\nQ.....\n....Q.\n.Q....\n.....Q\n..Q...`,
  ])('%j', (text) => {
    for (const [saving, save] of Object.entries(SAVINGS))
      expect(positionsIn(save(text)), saving).toEqual([BOARD, OTHER]);
  });

  test('lists whose first columns happen to count are no index, nor is a first list in order a header', () => {
    const lists = [
      [0, 1, 2, 3, 4],
      [0, 2, 4, 1, 3],
      [1, 3, 0, 2, 4],
    ];
    expect(positionsIn(lists.map((list) => list.join(' ')).join('\n'))).toEqual(lists.map(board));
  });
});

test('a first pair that counts up is no header, nor the labels of the grid above', () => {
  for (const by of [',', ' '])
    expect(
      positionsIn(`${GRID}\n\n${COLUMNS.map((col, row) => `${row + 1}${by}${col + 1}`).join('\n')}`),
    ).toEqual([BOARD, BOARD]);
});

describe('pairs that are not a whole board', () => {
  test('take their size from a label or a title', () => {
    for (const text of ['4x4: (0, 1) (2, 0)', 'n = 4\n0 1\n2 0', '4x4: [[0,1],[2,0]]'])
      expect(positionsIn(text), text).toEqual([drawn('.Q..', '....', 'Q...', '....')]);
  });

  test.each([
    ['(1,2) (2,1) (2,2)', ['from-0', 'from-1'], [drawn('...', '..Q', '.QQ'), drawn('.Q.', 'QQ.', '...')]],
    [
      'x0=2 x1=3 x2=1',
      ['mixed', 'from-0'],
      [drawn('.Q.', '..Q', 'Q..'), drawn('..Q.', '...Q', '.Q..', '....')],
    ],
  ])('%j offers each way to count', (text, names, positions) => {
    expect(boardsIn(text)[0].readings.map(({ choice }) => choice)).toEqual(names);
    expect(positionsIn(text)).toEqual(positions);
  });
});

test.each([
  ...[
    '...',
    '…',
    '. . .',
    '..........',
    '->',
    '>',
    '>>>',
    '?-',
    ';',
    '.',
    '*',
    '====>',
    '[...]',
    '⋮',
    '✓',
    '100%',
  ],
  ...[
    '$ ./queens 6 1 2 3',
    '?- queens([1,2,3,4,5,6], Qs).',
    '>>> solve(6)',
    'me@box:~/q$ make',
    'ghci> queens 6',
  ],
  ...[
    '4',
    '92',
    '2680',
    '2279184',
    '365596',
    '0.001',
    '0.003s',
    '6 4',
    '8 92 15720',
    '8 92 15720 0.003',
    '12:30:01',
    '2026-01-02',
  ],
  ...[
    '4 in all',
    '(4 solutions)',
    '[4 more]',
    '[1] 4',
    '[12:30:01] done',
    'real\t0m0.003s',
    'Time: 0.01 s',
    'true.',
  ],
  ...[
    'SATISFIABLE',
    'yes',
    'Done',
    'Queens',
    'Queue',
    '120s',
    'faqs-list',
    'n=6',
    'x1 = 3',
    '--- 1 ---',
    '#2',
    'Enter N: 6',
    'Out[2]:',
    '(6, 4)',
  ],
  ...['true\ntrue\nfalse', '...\n...', 'Models       : 1+\nCalls        : 1'],
])('%j holds no board, and is skipped beside one', (line) => {
  for (const written of [GRID, GRID.replaceAll(' ', ''), '[1, 3, 5, 0, 2, 4]', '2 4 6 1 3 5']) {
    for (const gap of ['\n', '\n\n']) {
      const text = [line, written, line, written, line].join(gap);
      expect(refusalOf(text), text).toBeUndefined();
      expect(positionsIn(text), text).toEqual([BOARD, BOARD]);
    }
  }
});

test.each([
  ['(0,1) (1,3) (2,7)', /State it first/],
  ['(0,1) (1,3) (2,0) (0,1)', /named twice/],
  ['4x4: (0,1) (5,2)', /off the 4 × 4 board/],
  ['q(1,2) q(2,x) q(3,1) q(4,3)', /"q\(2,x\)" is not a row and a column/],
  ['q(1,2) q(2,3) q(3,1) q(4,x)', /"q\(4,x\)" is not a row and a column/],
  ['[(0,1), (1,3), (2,), (3,2)]', /./],
  ['Q1 = 2\nQ2 = 3\nQ3 = 1\nQ4 = ?', /"Q4 = \?" is not a row and a column/],
  [',0,1,2,3\n0,1,3,0,2\n1,2,oops,3,1', /"oops" is not a column/],
  ['row,col\nNaN,1\n1,3', /not a row and a column/],
  ['row,col\n0,1\n1,1.5', /not a row and a column/],
  ['0 1 0 0\n0 0 1\n1 0 0 0\n0 0 1 0', /has 3 squares/],
  ['row,col\n0,1\n1,3\nNaN,0', /not a row and a column/],
  ['row,col\n0,1\n1,3\n2,1.5', /not a row and a column/],
  ['0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1', /"0 0 1" is not a row of 4/],
  ['.Q..\n...\nQ...\n..Q.', /has 3 squares/],
  ['. Q . .', /1 row of 4/],
  ['b4 d3 ? c1', /not a square/],
  ['2413\n2419', /no column 9/],
  ['0,1 1,3 2 3,2', /a row and a column/],
])('%j is damaged, and is reported beside a good board', (text, cause) => {
  expect(refusalOf(`${GRID}\n\n${text}`)).toMatch(cause);
});
