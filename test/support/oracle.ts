import Logic from 'logic-solver';

// Independent answers for the tests: nothing here comes from the code under test.

export const attacks = (a, b) =>
  a.row === b.row || a.col === b.col || Math.abs(a.row - b.row) === Math.abs(a.col - b.col);

export const attackingPairs = (queens) =>
  queens.flatMap((a, at) => queens.slice(at + 1).flatMap((b) => (attacks(a, b) ? [[a, b]] : [])));

/** The squares that no earlier one of those kept attacks. */
export const peaceful = (squares) =>
  squares.reduce((kept, each) => (kept.some((queen) => attacks(queen, each)) ? kept : [...kept, each]), []);

const among = (squares, { row, col }) => squares.some((each) => each.row === row && each.col === col);

/** Whether `columns` is a solution that keeps the position's queens and avoids its blocked squares. */
export function solves(columns, { size, queens = [], blocked = [] }) {
  const placed = Array.from(columns, (col, row) => ({ row, col }));
  return (
    placed.length === size &&
    placed.every((queen) => queen.col >= 0 && queen.col < size && !among(blocked, queen)) &&
    queens.every((queen) => among(placed, queen)) &&
    attackingPairs(placed).length === 0
  );
}

/** Up to `limit` solutions of a position, sorted, found by a SAT solver. */
export function oracleSolutions({ size, queens = [], blocked = [] }, limit = Infinity) {
  if (attackingPairs(queens).length > 0) return [];
  const indices = [...Array(size).keys()];
  const open = indices
    .flatMap((row) => indices.map((col) => ({ row, col })))
    .filter((square) => !among(blocked, square))
    .filter((square) => among(queens, square) || !queens.some((queen) => attacks(queen, square)));
  const name = ({ row, col }) => `${row},${col}`;

  const solver = new Logic.Solver();
  for (const index of indices) {
    solver.require(Logic.or(open.filter(({ row }) => row === index).map(name)));
    solver.require(Logic.or(open.filter(({ col }) => col === index).map(name)));
  }
  for (const [a, b] of attackingPairs(open)) solver.forbid(Logic.and(name(a), name(b)));

  const found = [];
  for (let model; found.length < limit && (model = solver.solve());) {
    const placed = open.filter((square) => model.evaluate(name(square)));
    found.push(placed.map(({ col }) => col));
    solver.forbid(Logic.and(placed.map(name)));
  }
  return found.sort((a, b) => a.map((col, row) => col - b[row]).find(Boolean));
}

export const oracleCompletable = (position) => oracleSolutions(position, 1).length === 1;
