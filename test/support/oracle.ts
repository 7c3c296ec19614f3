import Logic from 'logic-solver';

// Independent answers for the tests: nothing here comes from the code under test.

const regionOf = ({ row, col }, { size, regions }) => regions.map[row * size + col];

/** `rules` is a position, or nothing for Classic. */
export function attacks(a, b, rules = {}) {
  const down = Math.abs(a.row - b.row);
  const across = Math.abs(a.col - b.col);
  if (down === 0 || across === 0) return true;
  if (rules.regions && regionOf(a, rules) === regionOf(b, rules)) return true;
  return down === across && (down === 1 || rules.regions?.kind !== 'no-touching');
}

export const attackingPairs = (queens, rules) =>
  queens.flatMap((a, at) =>
    queens.filter((b, other) => other > at && attacks(a, b, rules)).map((b) => [a, b]),
  );

/** The squares that no earlier one of those kept attacks. */
export const peaceful = (squares, rules) =>
  squares.reduce(
    (kept, each) => (kept.some((queen) => attacks(queen, each, rules)) ? kept : [...kept, each]),
    [],
  );

const among = (squares, { row, col }) => squares.some((each) => each.row === row && each.col === col);

/** Whether `columns` is a solution that keeps the position's queens and avoids its blocked squares. */
export function solves(columns, { size, queens = [], blocked = [], regions }) {
  const placed = Array.from(columns, (col, row) => ({ row, col }));
  return (
    placed.length === size &&
    placed.every((queen) => queen.col >= 0 && queen.col < size && !among(blocked, queen)) &&
    queens.every((queen) => among(placed, queen)) &&
    attackingPairs(placed, { size, regions }).length === 0
  );
}

/** Starting the SAT solver takes longer than trying everything on a board of up to this size. */
const SMALL = 9;

/** Up to `limit` solutions of a position, sorted. */
export function oracleSolutions({ size, queens = [], blocked = [], regions }, limit = Infinity) {
  const rules = { size, regions };
  if (attackingPairs(queens, rules).length > 0) return [];
  const indices = [...Array(size).keys()];
  const open = indices
    .flatMap((row) => indices.map((col) => ({ row, col })))
    .filter((square) => !among(blocked, square))
    .filter((square) => among(queens, square) || !queens.some((queen) => attacks(queen, square, rules)));

  const found = [];
  for (const placed of size <= SMALL ? byTrying(open, rules) : bySat(open, rules)) {
    if (found.push(placed.map(({ col }) => col)) === limit) break;
  }
  return found.sort((a, b) => a.map((col, row) => col - b[row]).find(Boolean));
}

function* byTrying(open, rules, placed = []) {
  if (placed.length === rules.size) return yield placed;
  for (const queen of open.filter(({ row }) => row === placed.length)) {
    const left = open.filter((square) => !attacks(queen, square, rules));
    yield* byTrying(left, rules, [...placed, queen]);
  }
}

function* bySat(open, rules) {
  const name = ({ row, col }) => `${row},${col}`;
  const solver = new Logic.Solver();
  for (let index = 0; index < rules.size; index++) {
    solver.require(Logic.or(open.filter(({ row }) => row === index).map(name)));
    solver.require(Logic.or(open.filter(({ col }) => col === index).map(name)));
  }
  for (const region of new Set(rules.regions?.map))
    solver.require(Logic.or(open.filter((square) => regionOf(square, rules) === region).map(name)));
  for (const [a, b] of attackingPairs(open, rules)) solver.forbid(Logic.and(name(a), name(b)));

  for (let model; (model = solver.solve());) {
    const placed = open.filter((square) => model.evaluate(name(square)));
    yield placed;
    solver.forbid(Logic.and(placed.map(name)));
  }
}

export const oracleCompletable = (position) => oracleSolutions(position, 1).length === 1;
