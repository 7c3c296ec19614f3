import type { Contender } from './contenders';

export interface Description {
  readonly name: string;
  readonly idea: string;
  readonly cost: string;
  /** What its `checks` counter counts. */
  readonly check: string;
}

export const DESCRIPTIONS: Record<Contender, Description> = {
  scan: {
    name: 'Scan',
    idea:
      'Every row needs one queen, so fill the rows from the top. To test a square, look at each queen already ' +
      'placed: she attacks it if she is in its column, or as many columns away as she is rows away. When a row has ' +
      'no safe square left, go back and move the queen above.',
    cost:
      'The search visits O(n!) partial boards. On each it tests n squares against up to n − 1 queens: O(n²) a ' +
      'board. It keeps one column for each row, so it needs O(n) space.',
    check: 'one square compared with one queen',
  },
  sets: {
    name: 'Sets',
    idea:
      'Squares on one diagonal share r − c, and squares on one anti-diagonal share r + c. Keep three sets of the ' +
      'lanes that are taken, and a square is safe when none of its three numbers is there. A queen adds her ' +
      'numbers when she is placed and takes them away when she is removed.',
    cost:
      'It visits the same O(n!) boards and tries the same squares as Scan, but a test is at most three look-ups ' +
      'however many queens stand: O(n) a board. The sets take O(n) space.',
    check: 'one square looked up in the sets',
  },
  bitmask: {
    name: 'Bitmask',
    idea:
      'Give each column one bit. Three numbers mark the squares of this row that are attacked: cols from straight ' +
      'above, ld and rd along the diagonals. One expression finds all the free squares, so no attacked square is ' +
      'ever tried. Going down a row shifts ld and rd by one. Bit 0 is column 0, so a mask written in binary is ' +
      'the row seen in a mirror.',
    cost:
      'It visits the same O(n!) boards, but each costs O(1) while a row fits in a machine word. There is nothing ' +
      'to undo, as each call has its own masks; those calls take O(n) space.',
    check: 'one whole row worked out from the masks',
  },
  game: {
    name: 'Queenside',
    idea:
      'The game’s own solver uses bitmasks too. It starts from the queens on a ring in the middle, searches only one of ' +
      'each family of turned and mirrored boards, and moves several boards on with each instruction.',
    cost: 'Its time still grows faster than any power of n, but it visits far fewer boards and spends less on each.',
    check: 'one queen tried on a square',
  },
};
