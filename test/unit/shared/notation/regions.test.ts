import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { lettered, queensAt } from '../../../support/boards';
import { oracleSolutions } from '../../../support/oracle';
import { boardsIn, positionsIn, refusalOf, SAVINGS } from '../../../support/reading';

// One rule for regions: an n × n table of exactly n different symbols.

const ROWS = ['AABBB', 'ACCBD', 'ACBBD', 'AEEDD', 'AEDDD'];
const BOARD = lettered('no-touching', ...ROWS);

const SYMBOLS = {
  'from 0': [0, 1, 2, 3, 4],
  'from 1': [3, 1, 2, 5, 4],
  'any numbers': [70, 12, 5, 300, 41],
  names: ['RUST', 'moss', 'sky', 'Color.SAND', 'ink'],
  hex: ['#a1b2c3', '#FF0000', '#00ff00', '#123456', '#fafafa'],
  emoji: ['🟫', '⬜️', '👩‍🌾', '🇫🇮', '🟪'],
};

const lines = (by) => (rows) => rows.map((row) => row.join(by)).join('\n');
const braced = (rows) => rows.map((row) => `    { ${row.join(', ')} },`).join('\n');
const LAYOUTS = {
  spaces: lines(' '),
  commas: lines(','),
  tabs: lines('\t'),
  'with blank rows': (rows) => lines(' ')(rows.toSpliced(2, 0, [], [])),
  'with an empty record': (rows) => lines(',')(rows.toSpliced(3, 0, Array(5).fill(''))),
  'under its size': (rows) => `5\n5\n${lines(' ')(rows)}`,
  'with notes': (rows) => lines(';')(rows.map((row, at) => [...row, at ? 'fine' : 'Remark'])),
  'with one note': (rows) => lines(',')(rows.map((row, at) => [...row, at === 1 ? 'see b4 - or ★' : ''])),
  'with labels': (rows) => lines(',')([['', ...rows.keys()], ...rows.map((row, at) => [at, ...row])]),
  JSON: (rows) => JSON.stringify(rows),
  'our key': (rows) => JSON.stringify({ size: 5, regions: rows }),
  'another key': (rows) => JSON.stringify([{ name: 'Marsh', cells: rows, answer: [0, 2, 4, 1, 3] }], null, 1),
  'a deeper key': (rows) => JSON.stringify({ levels: [{ map: rows }] }),
  Python: (rows) => `zones = [\n${rows.map((row) => `  ${JSON.stringify(row)},  # a row`).join('\n')}\n]`,
  C: (rows) => `int zones[5][5] = {\n${braced(rows).replaceAll('},', '}, /* a row */')}\n};`,
  Java: (rows) => `class Marsh {\n  int[][] zones = {\n${braced(rows)}\n  };\n}`,
  TypeScript: (rows) =>
    `import { ink } from './inks';\nconst marsh = {\n  size: 5,\n  zones: ${JSON.stringify(rows)},\n  inks: { A: ink },\n};`,
};

const tableOf = (symbols, rows = ROWS) =>
  rows.map((row) => [...row].map((letter) => symbols['ABCDE'.indexOf(letter)]));

describe.each(Object.entries(SYMBOLS))('%s', (_, symbols) => {
  test.each(Object.entries(LAYOUTS))('%s', (_, write) => {
    for (const [saving, save] of Object.entries(SAVINGS)) {
      const text = save(write(tableOf(symbols)));
      expect(refusalOf(text), `${saving}\n${text}`).toBeUndefined();
      expect(positionsIn(text), `${saving}\n${text}`).toEqual([BOARD]);
    }
  });
});

test.each([
  lines('')(tableOf(SYMBOLS['from 1'])),
  lines('')(tableOf(SYMBOLS.emoji)),
  JSON.stringify({ map: tableOf(SYMBOLS['from 0']).map((row) => row.join('')) }),
  lines(',')(tableOf(['light blue', 'dark red', 'tan', 'sea green', 'ink'])),
])('%j is packed, or has spaces in its names', (text) => expect(positionsIn(text)).toEqual([BOARD]));

test('a record keeps its kind and its queens beside regions under another key', () => {
  const record = { kind: 'regions', zones: tableOf(SYMBOLS['from 0']), queens: [[0, 1]] };
  expect(positionsIn(JSON.stringify(record))).toEqual([
    { ...lettered('regions', ...ROWS), queens: queensAt(1) },
  ]);
});

test('any regions that are each in one piece are read, or asked about, and never taken for lists', () => {
  const anyRegions = fc.integer({ min: 4, max: 12 }).chain((size) =>
    fc
      .tuple(
        fc.uniqueArray(fc.nat(size * size - 1), { minLength: size, maxLength: size }),
        fc.nat(1),
        fc.constantFrom(' ', ','),
      )
      .map(([seeds, base, by]) => {
        const distance = (seed, row, col) =>
          Math.abs(Math.floor(seed / size) - row) + Math.abs((seed % size) - col);
        const nearest = (row, col) =>
          seeds.indexOf(seeds.toSorted((a, b) => distance(a, row, col) - distance(b, row, col))[0]);
        return [seeds.map((_, row) => seeds.map((_, col) => base + nearest(row, col))), by];
      }),
  );
  const shapeOf = (map) => map.map((region) => map.indexOf(region));
  const property = fc.property(anyRegions, ([rows, by]) => {
    expect(shapeOf(positionsIn(lines(by)(rows))[0].regions.map)).toEqual(shapeOf(rows.flat()));
  });
  fc.assert(property, { numRuns: 300 });
});

test.each([5, 7, 8, 9])('n solutions of size %i are lists', (size) => {
  for (const by of [' ', '']) {
    const solutions = oracleSolutions({ size }).slice(0, size);
    expect(positionsIn(lines(by)(solutions)).map(({ queens }) => queens)).toEqual(
      solutions.map((each) => queensAt(...each)),
    );
  }
});

test.each([
  '1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4',
  '0,1,2,3\n0,1,2,3\n0,1,2,3\n0,1,2,3',
  '1 2 1 3\n4 1 4 2\n3 2 3 1\n1 4 2 4',
])('%j could be regions or lists, and both are offered', (text) => {
  const names = boardsIn(text).map(({ readings }) => readings.map(({ choice }) => choice));
  expect(names).toEqual([['regions', 'lists'], ['lists'], ['lists'], ['lists']]);
});

test.each([
  [tableOf([0, 1, 2, 3, 3]), /has 4 regions, but 5 × 5 needs 5/],
  [tableOf(SYMBOLS['from 0']).slice(1), /4 rows of 5/],
  [tableOf(SYMBOLS['from 0']).with(2, [0, 2, 1, 1]), /^Line 3: Row 3 has 4 squares/],
  [[...tableOf(SYMBOLS['from 0']), ...tableOf(SYMBOLS['from 0'])], /blank line between boards/],
])('numbers that are nearly regions are not taken for lists: %j', (rows, cause) => {
  expect(refusalOf(lines(' ')(rows))).toMatch(cause);
});
