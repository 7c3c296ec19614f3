import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

// Each solution lists the column of each row's queen.
class Sets {
  private final int n;
  private final List<Integer> queens = new ArrayList<>();
  private final List<List<Integer>> solutions = new ArrayList<>();
  // A diagonal shares r - c, an anti-diagonal r + c.
  private final Set<Integer> cols = new HashSet<>();
  private final Set<Integer> diags = new HashSet<>();
  private final Set<Integer> antis = new HashSet<>();

  private Sets(int n) {
    this.n = n;
  }

  static List<List<Integer>> solveNQueens(int n) {
    var search = new Sets(n);
    search.solve(0); // @start
    return search.solutions;
  }

  private void solve(int r) {
    if (r == n) {
      solutions.add(List.copyOf(queens)); // @solution
      return;
    }
    for (int c = 0; c < n; c++) {
      if (cols.contains(c) // @reject
          || diags.contains(r - c) // @reject
          || antis.contains(r + c)) continue; // @reject
      queens.add(c); // @place
      cols.add(c); // @place
      diags.add(r - c); // @place
      antis.add(r + c); // @place
      solve(r + 1);
      queens.remove(r); // @backtrack
      cols.remove(c); // @backtrack
      diags.remove(r - c); // @backtrack
      antis.remove(r + c); // @backtrack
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
