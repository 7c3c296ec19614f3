import java.util.ArrayList;
import java.util.List;

// Each solution lists the column of each row's queen.
class Bitmask {
  private final int n;
  private final List<Integer> queens = new ArrayList<>();
  private final List<List<Integer>> solutions = new ArrayList<>();

  private Bitmask(int n) {
    this.n = n;
  }

  static List<List<Integer>> solveNQueens(int n) {
    var search = new Bitmask(n);
    search.solve(0, 0, 0, 0); // @start
    return search.solutions;
  }

  // Bit c is set if column c of row r is attacked.
  private void solve(int r, long cols, long ld, long rd) {
    if (r == n) {
      solutions.add(List.copyOf(queens)); // @solution
      return;
    }
    long mask = (1L << n) - 1;
    long free = ~(cols | ld | rd) & mask;
    while (free != 0) {
      long p = free & -free; // The lowest bit. // @place
      free ^= p; // @place
      queens.add(Long.numberOfTrailingZeros(p)); // @place
      solve(r + 1, cols | p, (ld | p) << 1, (rd | p) >>> 1);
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
