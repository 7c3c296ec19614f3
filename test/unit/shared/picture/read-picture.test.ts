import { regionColours } from '@shared/board/colours';
import { readPicture } from '@shared/picture/read-picture';
import { valueOf } from '@shared/result';
import fc from 'fast-check';
import { decode } from 'jpeg-js';
import { expect, test } from 'vitest';
import { lettered } from '../../../support/boards';
import { oracleSolutions } from '../../../support/oracle';
import {
  anyLook,
  drawPicture,
  jpegOf,
  markRows,
  PALETTE,
  regionRows,
  SAMPLE,
} from '../../../support/pictures';
import { sentenceOf } from '../../../support/reading';

const read = (look) => valueOf(readPicture(drawPicture(look))).attempt;
const refusal = (look) => sentenceOf(readPicture(drawPicture(look)).error);
const meant = (marks) =>
  marks.map((row) => row.replaceAll('q', 'Q').replaceAll('X', 'x').replaceAll('o', '.'));

test('any board reads back, whatever its palette, lines, margins, scale, noise and compression', () => {
  fc.assert(
    fc.property(anyLook, fc.constantFrom(undefined, 85, 60), (look, quality) => {
      const drawn = drawPicture(look);
      const { attempt } = valueOf(readPicture(quality ? decode(jpegOf(drawn, quality)) : drawn));
      expect([regionRows(attempt.puzzle), markRows(attempt)]).toEqual([look.rows, meant(look.marks)]);
    }),
    { numRuns: 15, endOnFailure: true },
  );
}, 30_000);

test('a board that is cut off on any side is refused', () => {
  fc.assert(
    fc.property(anyLook, fc.nat(3), fc.integer({ min: 4, max: 20 }), (look, side, tenths) => {
      const margins = look.margins.with(side, -Math.round((look.pitch * tenths) / 10));
      expect(refusal({ ...look, margins })).toMatch(/cut off/);
    }),
    { numRuns: 8, endOnFailure: true },
  );
}, 30_000);

// Without its first row and column, this is a 5 × 5 board with five regions.
const CORNERED = ['AABBBB', 'ACCBBD', 'CCCBBD', 'ECFFDD', 'EEEFDD', 'EEEDDD'];

test.each([
  ['on its lines', { margins: [-40, -40, 12, 12] }],
  ['just outside its lines', { margins: [-35, -35, 30, 30] }],
  ['just inside its lines', { margins: [-43, -43, 30, 30] }],
  ['in black and white', { margins: [-38, -38, 12, 12], palette: Array(6).fill([255, 255, 255]) }],
  [
    'with no inner lines',
    { rows: ['AABBB', 'AAABB', 'CCCBD', 'CCCBD', 'EEEED'], margins: [12, -32, 12, 12], line: 0, border: 0 },
  ],
])('a board cut %s does not pass for a smaller one', (_, look) => {
  expect(refusal({ rows: CORNERED, ...look })).toMatch(/cut off/);
});

test.each([
  ['within its frame', { margins: [0, 0, 0, 0] }],
  ['with no frame', { margins: [0, 0, 0, 0], line: 0.03, border: 0.03 }],
  ['through its frame on two sides', { margins: [1, 1, 30, 30] }],
])('a whole board that is cropped %s is read', (_, look) => {
  expect(regionRows(read({ rows: CORNERED, ...look }).puzzle)).toEqual(CORNERED);
});

test('the hatching that marks a conflict is no row of queens', () => {
  const picture = drawPicture({ rows: SAMPLE, marks: ['', '', 'Q....Q'], margins: [0, 0, 0, 0] });
  for (let at = 80 * 240; at < 120 * 240; at++) {
    const striped = ((at % 240) + Math.floor(at / 240)) % 8 < 2;
    if (striped && picture.data[4 * at] > 100) picture.data.set([205, 20, 45], 4 * at);
  }
  expect(markRows(valueOf(readPicture(picture)).attempt)[2]).toBe('Q....Q');
});

test('a board that lies mostly in shadow is read by its dark borders', () => {
  const colourOf = (row, col) =>
    PALETTE[SAMPLE[row].charCodeAt(col) - 65].map((part) => part * ((row + 2 * col) % 5 ? 0.45 : 1));
  expect(regionRows(read({ rows: SAMPLE, colourOf }).puzzle)).toEqual(SAMPLE);
});

test('a small board is found in a large screen, and only it is shown', () => {
  const { attempt, crop } = valueOf(
    readPicture(drawPicture({ rows: SAMPLE, pitch: 60, margins: [1300, 500, 260, 340] })),
  );
  expect(regionRows(attempt.puzzle)).toEqual(SAMPLE);
  expect([crop.width, crop.height].every((side) => side > 150 && side < 400)).toBe(true);
});

test('each region keeps the name of its colour, and a board in greys has none to keep', () => {
  const palette = [
    [255, 165, 60],
    [60, 110, 230],
    [230, 60, 50],
    [200, 200, 200],
    [90, 200, 90],
    [255, 240, 110],
  ];
  const { puzzle } = read({ rows: SAMPLE, palette });
  const names = [...new Set(puzzle.regions.map)].map((region) => regionColours(puzzle).get(region));
  expect(names).toEqual(['orange', 'blue', 'red', 'grey', 'green', 'yellow']);
  expect(
    read({ rows: SAMPLE, palette: Array(6).fill([255, 255, 255]) }).puzzle.regions.painted,
  ).toBeUndefined();
});

test('regions are read by their borders where some squares are dimmed, and by their colours where they are split', () => {
  const colourOf = (row, col) =>
    PALETTE[SAMPLE[row].charCodeAt(col) - 65].map((part) => (row < 3 ? 150 + 0.4 * part : part));
  expect(regionRows(read({ rows: SAMPLE, colourOf }).puzzle)).toEqual(SAMPLE);
  const split = ['AABBA', 'ACCBD', 'ECCDD', 'EEBDD', 'EEEEE'];
  expect(regionRows(read({ rows: split }).puzzle)).toEqual(split);
});

test('the kind is the one that leaves one solution', () => {
  const diagonals = ['AAABBBB', 'AAACCCC', 'DDCCCCC', 'DDCCEFF', 'DDGGEFF', 'DDDFFFF', 'DDDFFFF'];
  const counts = (rows) =>
    ['no-touching', 'regions'].map((kind) => oracleSolutions(lettered(kind, ...rows), 2).length);
  expect([counts(SAMPLE)[0], read({ rows: SAMPLE }).puzzle.regions.kind]).toEqual([1, 'no-touching']);
  expect([counts(diagonals), read({ rows: diagonals }).puzzle.regions.kind]).toEqual([[2, 1], 'regions']);
});

test('a chequered board is Classic', () => {
  const attempt = read({
    rows: Array(8).fill('AAAAAAAA'),
    marks: ['..Q', '', '.....Q'],
    colourOf: (row, col) => ((row + col) % 2 === 0 ? [240, 217, 181] : [181, 136, 99]),
    line: 0,
    border: 0,
  });
  expect(attempt).toEqual({
    puzzle: { size: 8, queens: [], blocked: [] },
    queens: [
      { row: 0, col: 2 },
      { row: 2, col: 5 },
    ],
    crosses: [],
  });
});

test.each([
  ['too few colours', { rows: SAMPLE.map((row) => row.replaceAll('F', 'A')) }],
  ['too many colours', { rows: SAMPLE.with(0, `G${SAMPLE[0].slice(1)}`) }],
  ['no colours and no borders', { rows: Array(6).fill('AAAAAA') }],
])('a grid with %s is refused, not forced into regions', (_, look) => {
  expect(refusal(look)).toMatch(/6 × 6 grid .* 6 clear regions/);
});

test('two boards in one picture are refused', () => {
  const one = drawPicture({ rows: SAMPLE, margins: [40, 40, 40, 40] });
  const both = { ...one, height: 2 * one.height, data: Buffer.concat([one.data, one.data]) };
  expect(sentenceOf(readPicture(both).error)).toMatch(/more than one board/);
});

test('a picture of nothing, of any size, has no board', () => {
  const side = fc.oneof(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 200 }));
  fc.assert(
    fc.property(
      side,
      side,
      fc.uint8Array({ minLength: 1, maxLength: 997, size: 'max' }),
      (width, height, grain) => {
        const data = Uint8Array.from(
          { length: 4 * width * height },
          (_, at) => grain[at ** 2 % grain.length],
        );
        expect(readPicture({ width, height, data }).ok).toBe(false);
      },
    ),
    { numRuns: 30 },
  );
  expect(sentenceOf(readPicture({ width: 99, height: 99, data: new Uint8Array(4 * 99 * 99) }).error)).toMatch(
    /No board/,
  );
});
