import { FORMATS } from '@shared/notation/format';
import { exportBytes, SolutionWriter } from '@shared/notation/solution-writer';
import { writePosition } from '@shared/notation/write';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anySize, anySquares, drawn, queensAt } from '../../../support/boards';
import { boardsIn, positionsIn, refusalOf } from '../../../support/reading';

const inOrder = (squares) => squares.toSorted((a, b) => a.row - b.row || a.col - b.col);
const fromColumns = (columns) => ({ size: columns.length, queens: queensAt(...columns), blocked: [] });
const readingsIn = (text) => boardsIn(text).map(({ readings }) => readings);

const size = fc.oneof(anySize, fc.integer({ min: 1, max: 4 }));
const permutation = (n) => fc.shuffledSubarray([...Array(n).keys()], { minLength: n });
const anyPosition = size.chain((n) =>
  fc.oneof(
    permutation(n).map(fromColumns),
    ...[
      [-1, n - 1],
      [0, n - 1],
      [0, Math.min(1, n - 1)],
    ].map(([min, max]) =>
      fc.array(fc.integer({ min, max }), { minLength: n, maxLength: n }).map(fromColumns),
    ),
    anySquares(n, 2 * n).map((queens) => ({ size: n, queens: inOrder(queens), blocked: [] })),
    fc.tuple(anySquares(n, n * n), fc.nat(n)).map(([squares, cut]) => ({
      size: n,
      queens: inOrder(squares.slice(0, cut)),
      blocked: inOrder(squares.slice(cut)),
    })),
  ),
);

function stream(format, n, solutions) {
  const writer = new SolutionWriter(format, n);
  const chunks = [];
  for (const solution of solutions) {
    writer.add(solution);
    if (writer.full) chunks.push(writer.take());
  }
  return Buffer.concat([...chunks, writer.end()]).toString();
}

test.each([
  ['json', '[".Q..","...Q","Q...","..Q."]'],
  ['grid', '. Q . .\n. . . Q\nQ . . .\n. . Q .'],
  ['list', '[1,3,0,2]'],
  ['algebraic', 'b4 d3 a2 c1'],
  ['fen', '1Q2/3Q/Q3/2Q1'],
  ['csv', 'row 1,row 2,row 3,row 4\n2,4,1,3'],
])('%s is written as people write it', (format, text) => {
  expect(writePosition(fromColumns([1, 3, 0, 2]), format).value).toBe(text);
});

test('a boxed grid has a frame around every square', () => {
  expect(writePosition(drawn('.Q', '#.'), 'boxed').value).toBe(
    '+---+---+\n| . | Q |\n+---+---+\n| # | . |\n+---+---+',
  );
});

test('a partial board states its size or marks its empty rows', () => {
  const position = drawn('...', '..Q', 'Q..');
  expect(writePosition(position, 'algebraic').value).toBe('3x3: c2 a1');
  expect(writePosition(position, 'list').value).toBe('[-1,2,0]');
  expect(writePosition(position, 'csv').value).toBe('row 1,row 2,row 3\n,3,1');
});

test.each([
  ...['list', 'algebraic', 'fen', 'csv'].map((format) => [format, drawn('Q#', '..'), /blocked squares/]),
  ...['list', 'csv'].map((format) => [format, drawn('QQ', '..'), /two queens in one row/]),
  ['list', drawn('.Q', '.Q'), /from 0 or from 1/],
  ['csv', drawn('..', '..'), /no queens/],
])('%s says why it cannot hold a position', (format, position, reason) => {
  expect(writePosition(position, format).error).toMatch(reason);
});

describe.each(FORMATS)('%s', (format) => {
  test('reads back as the position that was written', () => {
    const property = fc.property(anyPosition, (position) => {
      const written = writePosition(position, format);
      fc.pre(written.ok);
      expect(readingsIn(written.value)).toEqual([[{ position }]]);
    });
    fc.assert(property, { numRuns: 400 });
  });

  test('reads back as the stream that was written, whose length was known beforehand', () => {
    // Sizes 2 and 3 have no solutions to stream.
    const streams = anySize
      .filter((n) => n > 3)
      .chain((n) => fc.array(permutation(n), { minLength: 1, maxLength: 6 }));
    const property = fc.property(streams, (solutions) => {
      const n = solutions[0].length;
      const text = stream(format, n, solutions);
      expect(text).toHaveLength(exportBytes(format, n, solutions.length));
      expect(readingsIn(text)).toEqual(solutions.map((columns) => [{ position: fromColumns(columns) }]));
    });
    fc.assert(property, { examples: [[[[0]]]] });
  });

  test('loses nothing between chunks', () => {
    const solutions = Array.from({ length: 900_000 / exportBytes(format, 32, 1) }, (_, turn) =>
      Uint8Array.from({ length: 32 }, (_, row) => (row + turn) % 32),
    );
    const read = positionsIn(stream(format, 32, solutions));
    const columns = read.map(({ queens }) => queens.map(({ col }) => col).join());
    expect(columns).toEqual(solutions.map((solution) => solution.join()));
  });

  test('with no solutions writes only what stands around them', () => {
    const text = { json: '[]\n', csv: 'row 1,row 2\n' }[format] ?? '';
    expect(stream(format, 2, [])).toBe(text);
    expect(exportBytes(format, 2, 0)).toBe(text.length);
  });
});

test('no mutation of a valid text crashes a reader or gives an impossible board', () => {
  const valid = fc.oneof(
    fc
      .tuple(anyPosition, fc.constantFrom(...FORMATS))
      .map(([position, format]) => writePosition(position, format).value ?? ''),
    fc.constantFrom(
      'letting n = 4\nletting init = [[0,1]]\nletting blocks = [[4,4],]',
      '{"size":4,"queens":[[0,1]],"blocked":[[3,3]]}',
      ',a,b,c\n3,,Q,\n2,,,\n1,#,,',
      ',,\n,Q,\n,,',
      '[[0,1],[0,0]]',
      '| |Q|\n| | |',
    ),
  );
  const splinter = fc.oneof(
    fc.constantFrom(...'\n\n\t ,;:|+-#/\\"\'[]{}()Qx*.0129', '', '', '\n\n', 'null', 'row 1', '99', '😀'),
    fc.string({ unit: 'binary', maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), splinter), { minLength: 1, maxLength: 5 });
  const edit = (text, [place, cut, insert]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + insert + text.slice(at + cut);
  };

  const property = fc.property(valid, edits, (text, changes) => {
    const mutant = changes.reduce(edit, text);
    const refusal = refusalOf(mutant);
    if (refusal) expect(refusal).toMatch(/^(?:Line [\d,]+: |There is no board)\P{Cc}+$/u);
    for (const position of refusal ? [] : positionsIn(mutant)) {
      const squares = [...position.queens, ...position.blocked];
      const indices = new Set(squares.flatMap(({ row, col }) => [row, col]));
      expect(position.size).toBeOneOf(Array.from({ length: 32 }, (_, at) => at + 1));
      expect([...indices].filter((at) => !(Number.isInteger(at) && at >= 0 && at < position.size))).toEqual(
        [],
      );
      expect(new Set(squares.map(({ row, col }) => `${row},${col}`)).size).toBe(squares.length);
    }
  });
  fc.assert(property, { numRuns: 4000 });
});
