import { COLOUR_NAMES, type Colour } from '../board/colours';
import { allSquares } from '../board/square';
import { range } from '../range';
import { RULES } from './families';
import { paintedRegions, UNPAINTED, unpaintedPieces, type Painting } from './painting';
import { DRAWINGS } from './pictures';

/** A few regions with their colours, round which a puzzle is grown. */
export interface Design {
  /** What games store, and the command takes. */
  readonly name: string;
  readonly title: string;
  /** Its rows for a board of this size. A letter is a colour, a capital is also blocked, and a dot is left to grow. */
  readonly draw: (size: number) => readonly string[];
}

// prettier-ignore
const KEY: Partial<Record<string, Colour>> = {
  a: 'azure', b: 'blue', c: 'cyan', d: 'gold', e: 'grey', g: 'green', h: 'peach', i: 'indigo',
  j: 'jade', k: 'pink', l: 'lime', m: 'magenta', n: 'brown', o: 'orange', p: 'purple', q: 'plum',
  r: 'red', s: 'slate', t: 'teal', u: 'rust', v: 'olive', w: 'white', y: 'yellow', z: 'sand',
};

export const PICTURES: readonly Design[] = DRAWINGS.map(([name, title, drawing]) => ({
  name,
  title,
  draw: () => drawing.trim().split(/\s+/),
}));

export const FAMILIES: readonly Design[] = RULES.map(([name, title, margin, rule]) => ({
  name,
  title,
  draw: (size) => {
    const lines = range(Math.max(size - margin, 4));
    return lines
      .map((row) => lines.map((col) => rule(row, col, lines.length) ?? '.').join(''))
      .filter((row) => /\w/.test(row));
  },
}));

export const DESIGNS = [...PICTURES, ...FAMILIES];

export function designNamed(name: string | undefined): Design | undefined {
  return DESIGNS.find((design) => design.name === name);
}

/** The drawing on a board, with its first square this far from the top and the left. */
export function paintingOf(rows: readonly string[], size: number, top: number, left: number): Painting {
  const squares = allSquares(size);
  const letters = squares.map(({ row, col }) => rows[row - top]?.[col - left] ?? '.');
  return {
    size,
    paint: letters.map((letter) => {
      const colour = KEY[letter.toLowerCase()];
      return colour ? COLOUR_NAMES.indexOf(colour) : UNPAINTED;
    }),
    blocked: squares.filter((_, at) => letters[at] !== letters[at].toLowerCase()),
  };
}

/** The design in every place on the board. */
export function placingsOf({ draw }: Design, size: number): Painting[] {
  const rows = draw(size);
  const room = (length: number): number[] => range(Math.max(0, size - length + 1));
  return room(rows.length).flatMap((top) =>
    room(rows[0].length).map((left) => paintingOf(rows, size, top, left)),
  );
}

/** Every piece that a painting cuts off needs a queen, and a single square would give her away. */
export function leavesRoom(painting: Painting): boolean {
  const pieces = unpaintedPieces(painting);
  return (
    pieces.every(({ length }) => length > 1) &&
    paintedRegions(painting).length + pieces.length <= painting.size
  );
}
