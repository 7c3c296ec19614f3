#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// The column of each row's queen.
using Solution = std::vector<int>;

struct Search {
  int n = 0;
  Solution queens;
  std::vector<Solution> solutions;

  bool isSafe(int r, int c) const {
    for (int i = 0; i < r; i++) {
      int j = queens[i];
      if (j == c || r - i == std::abs(c - j)) return false; // @reject
    }
    return true;
  }

  void solve(int r) {
    if (r == n) {
      solutions.push_back(queens); // @solution
      return;
    }
    for (int c = 0; c < n; c++) {
      if (!isSafe(r, c)) continue;
      queens.push_back(c); // @place
      solve(r + 1);
      queens.pop_back(); // @backtrack
    }
  }
};

std::vector<Solution> solveNQueens(int n) {
  Search search;
  search.n = n;
  search.solve(0); // @start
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
