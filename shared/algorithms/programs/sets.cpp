#include <iostream>
#include <string>
#include <unordered_set>
#include <vector>

// The column of each row's queen.
using Solution = std::vector<int>;

struct Search {
  int n = 0;
  Solution queens;
  std::vector<Solution> solutions;
  // A diagonal shares r - c, an anti-diagonal r + c.
  std::unordered_set<int> cols, diags, antis;

  void solve(int r) {
    if (r == n) {
      solutions.push_back(queens); // @solution
      return;
    }
    for (int c = 0; c < n; c++) {
      if (cols.count(c) // @reject
          || diags.count(r - c) // @reject
          || antis.count(r + c)) continue; // @reject
      queens.push_back(c); // @place
      cols.insert(c); // @place
      diags.insert(r - c); // @place
      antis.insert(r + c); // @place
      solve(r + 1);
      queens.pop_back(); // @backtrack
      cols.erase(c); // @backtrack
      diags.erase(r - c); // @backtrack
      antis.erase(r + c); // @backtrack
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
