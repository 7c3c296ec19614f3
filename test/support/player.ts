import { findHint } from '@shared/hint/hint';
import fc from 'fast-check';
import { anySquares } from './boards';
import { attacks } from './oracle';

// The rules of deduction, written out plainly and apart from the code under test.

export const same = (a, b) => a.row === b.row && a.col === b.col;
export const without = (squares, gone) =>
  squares.filter((square) => !gone.some((each) => same(each, square)));

const indices = (length) => [...Array(length).keys()];

const boards = [];
const everySquare = (size) =>
  (boards[size] ??= indices(size).flatMap((row) => indices(size).map((col) => ({ row, col }))));

const INDEX_OF = {
  row: ({ row }) => row,
  column: ({ col }) => col,
  region: ({ row, col }, { size, regions }) => regions.map[row * size + col],
  diagonal: ({ row, col }) => row - col,
  antiDiagonal: ({ row, col }) => row + col,
};

export const liesIn = ({ kind, index }, square, position) => INDEX_OF[kind](square, position) === index;

export const squaresOf = (zone, position) =>
  everySquare(position.size).filter((square) => liesIn(zone, square, position));

export const isOpen = (square, position) =>
  !position.blocked.some((each) => same(each, square)) &&
  !position.queens.some((queen) => attacks(queen, square, position));

export const openIn = (zone, position) =>
  squaresOf(zone, position).filter((square) => isOpen(square, position));

export const lacksQueen = (house, position) =>
  !position.queens.some((queen) => liesIn(house, queen, position));

export const plus = (position, ...queens) => ({ ...position, queens: [...position.queens, ...queens] });

export const closed = (position, squares) => ({ ...position, blocked: [...position.blocked, ...squares] });

const houseKinds = ({ regions }) => (regions ? ['row', 'column', 'region'] : ['row', 'column']);

const zonesHolding = (squares, kinds, position) =>
  kinds.flatMap((kind) =>
    [...new Set(squares.map((square) => INDEX_OF[kind](square, position)))].map((index) => ({ kind, index })),
  );

/** The houses that lack a queen, each with its open squares. */
export const freeHouses = (position) =>
  zonesHolding(everySquare(position.size), houseKinds(position), position)
    .filter((house) => lacksQueen(house, position))
    .map((house) => ({ ...house, open: openIn(house, position) }));

const pairs = (items) => items.flatMap((a, at) => items.slice(at + 1).map((b) => [a, b]));

/** What is ruled out if the covers hold every open square of the houses. */
export function ruledOutByCovers(houses, covers, position) {
  const open = houses.flatMap((house) => house.open);
  if (!open.every((square) => covers.some((cover) => liesIn(cover, square, position)))) return [];
  return without(
    covers.flatMap((cover) => openIn(cover, position)),
    open,
  );
}

export const attackersOfAll = (squares, position) =>
  without(everySquare(position.size), squares).filter(
    (from) => squares.every((square) => attacks(from, square, position)) && isOpen(from, position),
  );

const confined = (position) =>
  freeHouses(position).flatMap((house) =>
    zonesHolding(house.open, houseKinds(position), position).flatMap((cover) =>
      ruledOutByCovers([house], [cover], position),
    ),
  );

const crossfire = (position, most) =>
  freeHouses(position).flatMap(({ open }) => (open.length <= most ? attackersOfAll(open, position) : []));

/** The pairs of zones that hold all of the squares between them. One of the two must hold the first square. */
function coversOf(squares, kinds, position) {
  const zones = zonesHolding(squares, kinds, position);
  return zones
    .filter((zone) => liesIn(zone, squares[0], position))
    .flatMap((one) => {
      const rest = squares.filter((square) => !liesIn(one, square, position));
      return zones
        .filter((other) => other !== one && rest.every((square) => liesIn(other, square, position)))
        .map((other) => [one, other]);
    });
}

function twoIntoTwo(position) {
  const diagonals = position.regions?.kind === 'no-touching' ? [] : ['diagonal', 'antiDiagonal'];
  return pairs(freeHouses(position))
    .filter(([a, b]) => a.kind === b.kind)
    .flatMap(([a, b]) =>
      houseKinds(position)
        .filter((kind) => kind !== a.kind)
        .map((kind) => (kind === 'region' ? [kind] : [kind, ...diagonals]))
        .flatMap((kinds) => coversOf([...a.open, ...b.open], kinds, position))
        .flatMap((covers) => ruledOutByCovers([a, b], covers, position)),
    );
}

/** The squares that one step of each level below Expert can rule out. */
export const RULED_OUT = {
  none: () => [],
  easy: (position) => (position.regions ? confined(position) : crossfire(position, 2)),
  medium: (position) => crossfire(position, Infinity),
  hard(position) {
    const easier = crossfire(position, Infinity);
    return easier.length > 0 ? easier : twoIntoTwo(position);
  },
};

export function finishes(position, level) {
  const last = freeHouses(position).find(({ open }) => open.length === 1);
  if (last) return finishes(plus(position, last.open[0]), level);
  const crosses = RULED_OUT[level](position);
  return crosses.length > 0
    ? finishes(closed(position, crosses), level)
    : position.queens.length === position.size;
}

/** The lowest level that finishes, if one below Expert does. */
export const lowestLevel = (position) =>
  ['easy', 'medium', 'hard'].find((level) => finishes(position, level));

function doIt({ puzzle, queens, crosses }, { action, squares }) {
  return {
    puzzle,
    queens: { place: [...queens, ...squares], remove: without(queens, squares) }[action] ?? queens,
    crosses: { cross: [...crosses, ...squares], remove: without(crosses, squares) }[action] ?? crosses,
  };
}

/** Every hint from here on, each with the board that it was given for. */
export function followHints(start) {
  const steps = [];
  for (let attempt = start; steps.length < 500;) {
    const hint = findHint(attempt);
    steps.push({ attempt, hint });
    if (!hint.action) return steps;
    attempt = doIt(attempt, hint);
  }
  throw new Error('The hints go round in circles.');
}

export const techniqueIn = (hint) => hint.pattern?.technique ?? hint.kind;

export const fresh = (puzzle) => ({ puzzle, queens: [], crosses: [] });

/** The puzzle with queens and crosses strewn anywhere that a player could put them. */
export const strewn = (puzzle, queens, crosses) =>
  fc.tuple(anySquares(puzzle.size, queens), anySquares(puzzle.size, crosses)).map(([own, crossed]) => ({
    puzzle,
    queens: without(own, [...puzzle.queens, ...puzzle.blocked]),
    crosses: without(crossed, [...puzzle.queens, ...puzzle.blocked, ...own]),
  }));
