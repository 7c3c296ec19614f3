// Each solution lists the column of each row's queen.
function solveNQueens(n) {
  const solutions = [];
  const queens = [];
  const mask = 2 ** n - 1; // For n up to 32.

  // Bit c is set if column c of row r is attacked.
  function solve(r, cols, ld, rd) {
    if (r === n) {
      solutions.push([...queens]); // @solution
      return;
    }
    let free = ~(cols | ld | rd) & mask;
    while (free !== 0) {
      const p = free & -free; // The lowest bit. // @place
      free ^= p; // @place
      queens.push(31 - Math.clz32(p)); // @place
      solve(r + 1, cols | p, (ld | p) << 1, (rd | p) >>> 1);
      queens.pop(); // @backtrack
    }
  }

  solve(0, 0, 0, 0); // @start
  return solutions;
}

const solutions = solveNQueens(Number(process.argv[2] ?? 8));
for (const queens of solutions) console.log(queens.join(' '));
console.log(`${solutions.length} solutions`);
