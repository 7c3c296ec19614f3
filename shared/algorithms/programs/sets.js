// Each solution lists the column of each row's queen.
function solveNQueens(n) {
  const solutions = [];
  const queens = [];
  // A diagonal shares r - c, an anti-diagonal r + c.
  const cols = new Set();
  const diags = new Set();
  const antis = new Set();

  function solve(r) {
    if (r === n) {
      solutions.push([...queens]); // @solution
      return;
    }
    for (let c = 0; c < n; c++) {
      if (cols.has(c) || diags.has(r - c) || antis.has(r + c)) continue; // @reject
      queens.push(c); // @place
      cols.add(c); // @place
      diags.add(r - c); // @place
      antis.add(r + c); // @place
      solve(r + 1);
      queens.pop(); // @backtrack
      cols.delete(c); // @backtrack
      diags.delete(r - c); // @backtrack
      antis.delete(r + c); // @backtrack
    }
  }

  solve(0); // @start
  return solutions;
}

const solutions = solveNQueens(Number(process.argv[2] ?? 8));
for (const queens of solutions) console.log(queens.join(' '));
console.log(`${solutions.length} solutions`);
