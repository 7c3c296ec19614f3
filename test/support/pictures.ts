import fc from 'fast-check';
import { encode } from 'jpeg-js';
import { PNG } from 'pngjs';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

// Draws boards as other games do, without the app's own drawing.

const INK = [20, 20, 20];

export const PALETTE = [
  [187, 163, 226],
  [255, 201, 146],
  [150, 190, 255],
  [179, 223, 160],
  [223, 223, 223],
  [255, 123, 96],
  [230, 243, 136],
  [185, 140, 100],
  [255, 170, 210],
  [100, 200, 195],
];

/** Whether a mark covers a point, measured in squares from a square's middle. */
const MARKS = {
  Q: (x, y) => Math.abs(x) < 0.22 + Math.max(0, -y) / 5 && y < 0.22 && y > -0.24 + zigzag(x),
  q: (x, y) =>
    Math.abs(Math.hypot(x, y * 0.85) - 0.13) < 0.025 ||
    (Math.abs(x - y + 0.04) < 0.03 && x > 0.03 && x < 0.16),
  x: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.022 && Math.abs(x) < 0.085,
  X: (x, y) => Math.abs(Math.abs(x) - Math.abs(y)) < 0.055 && Math.abs(x) < 0.22,
  o: (x, y) => Math.hypot(x, y) < 0.04,
};
const zigzag = (x) => 2 * Math.abs(((x + 1.125) % 0.25) - 0.125);

/**
 * Pixels of a board. `rows` holds a letter for each square's region, and `marks` rows of `MARKS`' keys. Widths are in
 * squares, and `margins` are left, top, right and bottom in pixels: a negative one cuts the board off.
 */
export function drawPicture({
  rows,
  marks = [],
  palette = PALETTE,
  colourOf = (row, col) => palette[rows[row].charCodeAt(col) - 65],
  pitch = 40,
  margins = [12, 12, 12, 12],
  page = [250, 250, 250],
  line = 0.025,
  border = 0.08,
  noise = 0,
}) {
  const size = rows.length;
  const [width, height] = [0, 1].map((axis) => Math.round(size * pitch + margins[axis] + margins[axis + 2]));
  function paint(x, y) {
    const [row, col] = [Math.floor(y), Math.floor(x)];
    if (Math.min(x, y) < -border || Math.max(x, y) > size + border) return page;
    if (Math.min(x, y) < 0 || Math.max(x, y) >= size) return border > 0 ? INK : page;
    const [dx, dy] = [x - col - 0.5, y - row - 0.5];
    const widthTo = (other) => (other === rows[row][col] ? line : Math.max(line, border));
    if (0.5 - Math.abs(dx) < widthTo(rows[row][col + Math.sign(dx)]) / 2) return INK;
    if (0.5 - Math.abs(dy) < widthTo(rows[row + Math.sign(dy)]?.[col]) / 2) return INK;
    return MARKS[marks[row]?.[col]]?.(dx, dy) ? INK : colourOf(row, col);
  }
  const random = xoroshiro128plus(width);
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let at = 0; at < width * height; at++) {
    const total = [0, 0, 0];
    // Each of the four samples has a row and a column of its own, so that thin lines keep their weight.
    for (let sample = 0; sample < 4; sample++) {
      const x = (at % width) + (sample + 0.5) / 4 - margins[0];
      const y = Math.floor(at / width) + ((0b10_00_11_01 >> (2 * sample)) % 4) / 4 + 0.125 - margins[1];
      const colour = paint(x / pitch, y / pitch);
      for (let part = 0; part < 3; part++) total[part] += colour[part] / 4;
    }
    const grain = noise && uniformInt(random, -noise, noise);
    for (let part = 0; part < 3; part++) data[4 * at + part] = total[part] + grain;
  }
  return { width, height, data: new Uint8Array(data.buffer) };
}

export const pngOf = ({ width, height, data }, options) =>
  PNG.sync.write({ width, height, data: Buffer.from(data.buffer) }, options);

export const jpegOf = (pixels, quality = 80) => encode(pixels, quality).data;

/** A board's regions as rows of letters, given in reading order. */
export const regionRows = ({ size, regions: { map } }) =>
  relettered(
    map.map((region) => String.fromCharCode(65 + region)),
    size,
  );

function relettered(squares, size) {
  const order = [...new Set(squares)];
  const letters = squares.map((square) => String.fromCharCode(65 + order.indexOf(square))).join('');
  return letters.match(new RegExp(`.{${size}}`, 'g'));
}

/** An attempt's queens and crosses, as rows of `Q`, `x` and `.`. */
export function markRows({ puzzle: { size }, queens, crosses }) {
  const rows = Array.from({ length: size }, () => Array(size).fill('.'));
  for (const { row, col } of queens) rows[row][col] = 'Q';
  for (const { row, col } of crosses) rows[row][col] = 'x';
  return rows.map((row) => row.join(''));
}

/** Rows of connected regions, grown at random from a square each. */
const anyRegionRows = (size) =>
  fc.nat().map((seed) => {
    const random = xoroshiro128plus(seed);
    const pick = (count) => uniformInt(random, 0, count - 1);
    const squares = Array(size * size);
    for (let row = 0; row < size; row++) squares[row * size + pick(size)] = row;
    while (squares.includes(undefined)) {
      const at = pick(size * size);
      const beside = [at - size, at + size, at % size > 0 ? at - 1 : at, (at + 1) % size > 0 ? at + 1 : at];
      squares[at] ??= squares[beside[pick(4)]];
    }
    return relettered(squares, size);
  });

const between = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Light colours, no two within 45 of each other. */
const anyPalette = (size) =>
  fc
    .noBias(
      fc.array(fc.tuple(between(110, 255), between(110, 255), between(90, 255)), {
        minLength: 60,
        maxLength: 60,
      }),
    )
    .map((all) =>
      all.reduce(
        (kept, one) =>
          kept.every((other) => Math.hypot(...one.map((part, at) => part - other[at])) > 45)
            ? [...kept, one]
            : kept,
        [],
      ),
    )
    .filter((colours) => colours.length >= size);

/** What `drawPicture` takes: any board, in any of the looks that games give it. */
export const anyLook = between(5, 11).chain((size) =>
  fc.noBias(
    fc
      .record({
        rows: anyRegionRows(size),
        marks: fc.array(
          fc.string({ unit: fc.constantFrom(...'......QqxXo'), minLength: size, maxLength: size }),
          { minLength: size, maxLength: size },
        ),
        palette: anyPalette(size),
        pitch: between(280, 520).map((tenths) => tenths / 10),
        margins: fc.tuple(between(0, 70), between(0, 120), between(0, 70), between(0, 120)),
        page: fc.constantFrom([255, 255, 255], [243, 240, 232], [28, 32, 36], [45, 90, 112]),
        noise: between(0, 5),
        style: fc.constantFrom(
          { line: 0.025, border: 0.08 },
          { line: 0.03, border: 0.03 },
          { line: 0.16, border: 0.16 },
          { line: 0, border: 0.06 },
          { line: 0.02, border: 0.11, palette: Array(size).fill([255, 255, 255]) },
        ),
      })
      .map(({ style, ...look }) => ({ ...look, ...style })),
  ),
);

/** A No touching puzzle with one solution. */
export const SAMPLE = ['AAABBB', 'AAABBC', 'AAABBC', 'DEFFCC', 'DEECCC', 'DEECCC'];
