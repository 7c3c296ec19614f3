// What `solve` is measured against: the bitmask search as it is usually written, printing its boards.
const size = Number(process.argv[2]);
const mask = (1 << size) - 1;
const rows = Array.from({ length: size }, (_, col) => 'Q'.padStart(col + 1, '.').padEnd(size, '.'));
const queens = [];
const boards = [];

function solve(row, cols, ld, rd) {
  if (row === size) boards.push(queens.map((col) => rows[col]));
  for (let free = ~(cols | ld | rd) & mask; free !== 0; free &= free - 1) {
    const bit = free & -free;
    queens[row] = 31 - Math.clz32(bit);
    solve(row + 1, cols | bit, (ld | bit) << 1, (rd | bit) >> 1);
  }
}

solve(0, 0, 0, 0);
console.log(JSON.stringify(boards));
