import java.util.ArrayList;
import java.util.List;

// Each solution lists the column of each row's queen.
class Scan {
  private final int n;
  private final List<Integer> queens = new ArrayList<>();
  private final List<List<Integer>> solutions = new ArrayList<>();

  private Scan(int n) {
    this.n = n;
  }

  static List<List<Integer>> solveNQueens(int n) {
    var search = new Scan(n);
    search.solve(0); // @start
    return search.solutions;
  }

  private boolean isSafe(int r, int c) {
    for (int i = 0; i < r; i++) {
      int j = queens.get(i);
      if (j == c || r - i == Math.abs(c - j)) return false; // @reject
    }
    return true;
  }

  private void solve(int r) {
    if (r == n) {
      solutions.add(List.copyOf(queens)); // @solution
      return;
    }
    for (int c = 0; c < n; c++) {
      if (!isSafe(r, c)) continue;
      queens.add(c); // @place
      solve(r + 1);
      queens.remove(r); // @backtrack
    }
  }

  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 8;
    var solutions = solveNQueens(n);
    for (var queens : solutions) {
      var columns = queens.stream().map(String::valueOf).toList();
      System.out.println(String.join(" ", columns));
    }
    System.out.println(solutions.size() + " solutions");
  }
}
