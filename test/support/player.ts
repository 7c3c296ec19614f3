import { findHint } from '@shared/puzzle/hint';
import fc from 'fast-check';
import { anySquares } from './boards';
import { attacks } from './oracle';

// The rules of deduction, written out plainly and apart from the code under test.

export const CHAIN_LIMIT = { easy: -1, medium: 0, hard: 2, expert: 6 };

export const same = (a, b) => a.row === b.row && a.col === b.col;
export const without = (squares, gone) =>
  squares.filter((square) => !gone.some((each) => same(each, square)));

export const squaresOf = ({ kind, index }, size) =>
  Array.from({ length: size }, (_, at) =>
    kind === 'row' ? { row: index, col: at } : { row: at, col: index },
  );

export const openIn = (lane, { size, queens, blocked }) =>
  without(squaresOf(lane, size), blocked).filter((square) => !queens.some((queen) => attacks(queen, square)));

export const lacksQueen = (lane, { size, queens }) => without(squaresOf(lane, size), queens).length === size;

export const plus = (position, ...queens) => ({ ...position, queens: [...position.queens, ...queens] });

/** The open squares of each row and column that lacks a queen. */
const options = (position) =>
  ['row', 'column']
    .flatMap((kind) => Array.from({ length: position.size }, (_, index) => ({ kind, index })))
    .filter((lane) => lacksQueen(lane, position))
    .map((lane) => openIn(lane, position));

/** Tries every order of forced queens. */
export function isRefuted(position, limit) {
  if (limit < 0) return false;
  const lanes = options(position);
  return (
    lanes.some((open) => open.length === 0) ||
    lanes.some((open) => open.length === 1 && isRefuted(plus(position, open[0]), limit - 1))
  );
}

export function nextQueen(position, limit) {
  for (const open of options(position).filter(({ length }) => length <= 4)) {
    const left =
      open.length === 1 ? open : open.filter((square) => !isRefuted(plus(position, square), limit));
    if (left.length === 1) return left[0];
  }
  return undefined;
}

export function finishes(position, limit) {
  const queen = nextQueen(position, limit);
  return queen ? finishes(plus(position, queen), limit) : position.queens.length === position.size;
}

function doIt({ puzzle, queens, crosses }, { action, squares }) {
  return {
    puzzle,
    queens: { place: [...queens, ...squares], lift: without(queens, squares) }[action] ?? queens,
    crosses: { cross: [...crosses, ...squares], uncross: without(crosses, squares) }[action] ?? crosses,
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

export const fresh = (puzzle) => ({ puzzle, queens: [], crosses: [] });

/** The puzzle with queens and crosses strewn anywhere that a player could put them. */
export const strewn = (puzzle, queens, crosses) =>
  fc.tuple(anySquares(puzzle.size, queens), anySquares(puzzle.size, crosses)).map(([own, crossed]) => ({
    puzzle,
    queens: without(own, [...puzzle.queens, ...puzzle.blocked]),
    crosses: without(crossed, [...puzzle.queens, ...puzzle.blocked, ...own]),
  }));
