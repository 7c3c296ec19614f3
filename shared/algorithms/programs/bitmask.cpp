#include <bitset>
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

// The column of each row's queen.
using Solution = std::vector<int>;

struct Search {
  int n = 0;
  Solution queens;
  std::vector<Solution> solutions;

  using Bits = std::uint64_t;

  // Bit c is set if column c of row r is attacked.
  void solve(int r, Bits cols, Bits ld, Bits rd) {
    if (r == n) {
      solutions.push_back(queens); // @solution
      return;
    }
    Bits mask = (Bits{1} << n) - 1;
    Bits free = ~(cols | ld | rd) & mask;
    while (free != 0) {
      Bits p = free & -free; // The lowest bit. // @place
      free ^= p; // @place
      queens.push_back(std::bitset<64>(p - 1).count()); // @place
      solve(r + 1, cols | p, (ld | p) << 1, (rd | p) >> 1);
      queens.pop_back(); // @backtrack
    }
  }
};

std::vector<Solution> solveNQueens(int n) {
  Search search;
  search.n = n;
  search.solve(0, 0, 0, 0); // @start
  return search.solutions;
}

int main(int argc, char* argv[]) {
  int n = argc > 1 ? std::stoi(argv[1]) : 8;
  auto solutions = solveNQueens(n);
  for (const Solution& queens : solutions) {
    for (int r = 0; r < n; r++) {
      std::cout << queens[r] << (r + 1 < n ? " " : "\n");
    }
  }
  std::cout << solutions.size() << " solutions\n";
}
