/** The letter of the colour at a square of a drawing that has this many rows and columns, if it is painted. */
type Rule = (row: number, col: number, side: number) => string | undefined;

/** Designs that are made by rule, to suit any board. `margin` is how much smaller than the board they are drawn. */
export const RULES: readonly (readonly [name: string, title: string, margin: number, rule: Rule])[] = [
  ['stairs', 'Stairs', 0, (row, col, side) => 'rdt'[Math.floor((row + col - side + 4) / 2)]],
  ['rings', 'Rings', 3, (row, col, side) => 'rdbm'[Math.min(depth(row, col, side), (side - 2) >> 1)]],
  ['spiral', 'Spiral', 2, spiral],
  ['pinwheel', 'Pinwheel', 2, pinwheel],
  ['waves', 'Waves', 1, (row, col) => 'ti'[Math.floor((row - [1, 0, 0, 1][col % 4]) / 2)]],
  ['meadow', 'Meadow', 1, meadow],
  ['pyramid', 'Pyramid', 1, pyramid],
];

/** How many squares lie between this one and the nearest edge. */
function depth(row: number, col: number, side: number): number {
  return Math.min(row, col, side - 1 - row, side - 1 - col);
}

/** Every other ring, cut below its first corner and joined to the next. The colour changes at each half turn. */
function spiral(row: number, col: number, side: number): string | undefined {
  const ring = depth(row, col, side);
  const atJoin = row === ring + 1 && col === ring;
  if ((ring % 2 === 0) === atJoin || (ring > 0 && 2 * ring + 2 > side)) return undefined;
  return 'pmrodg'[atJoin ? ring + 1 : ring + Number(row > col)];
}

/** A stepped sail, turned four ways about the middle. */
function pinwheel(row: number, col: number, side: number): string | undefined {
  const half = side >> 1;
  for (const colour of 'rdjb') {
    if (row < half && col >= half && row + col < 2 * half) return colour;
    [row, col] = [2 * half - 1 - col, row];
  }
  return undefined;
}

/** Flowers of five squares, each a knight's move from the last. */
function meadow(row: number, col: number, side: number): string | undefined {
  const middles = [
    [1, 1],
    [2, 3],
    [4, 2],
    [5, 6],
    [7, 4],
  ];
  const isPetal = ([down, across]: number[]): boolean =>
    Math.abs(row - down) + Math.abs(col - across) <= 1 && Math.max(down, across) < side - 1;
  return 'mdiru'[middles.findIndex(isPetal)];
}

/** Each course is a square longer at both ends than the one above. */
function pyramid(row: number, col: number, side: number): string | undefined {
  return Math.abs(col - (side - 1) / 2) <= row + 0.5 && row < side / 2
    ? 'dourqi'[Math.max(row - (side % 2), 0)]
    : undefined;
}
