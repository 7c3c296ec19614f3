// Each solution lists the column of each row's queen.
function solveNQueens(n) {
  const solutions = [];
  const queens = [];

  function isSafe(r, c) {
    for (const [i, j] of queens.entries()) {
      if (j === c || r - i === Math.abs(c - j)) return false; // @reject
    }
    return true;
  }

  function solve(r) {
    if (r === n) {
      solutions.push([...queens]); // @solution
      return;
    }
    for (let c = 0; c < n; c++) {
      if (!isSafe(r, c)) continue;
      queens.push(c); // @place
      solve(r + 1);
      queens.pop(); // @backtrack
    }
  }

  solve(0); // @start
  return solutions;
}

const solutions = solveNQueens(Number(process.argv[2] ?? 8));
for (const queens of solutions) console.log(queens.join(' '));
console.log(`${solutions.length} solutions`);
