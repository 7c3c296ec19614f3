import sys


# Each solution lists the column of each row's queen.
def solve_n_queens(n):
    solutions = []
    queens = []
    # A diagonal shares r - c, an anti-diagonal r + c.
    cols, diags, antis = set(), set(), set()

    def solve(r):
        if r == n:
            solutions.append(queens[:])  # @solution
            return
        for c in range(n):
            if c in cols or r - c in diags or r + c in antis:  # @reject
                continue  # @reject
            queens.append(c)  # @place
            cols.add(c)  # @place
            diags.add(r - c)  # @place
            antis.add(r + c)  # @place
            solve(r + 1)
            queens.pop()  # @backtrack
            cols.remove(c)  # @backtrack
            diags.remove(r - c)  # @backtrack
            antis.remove(r + c)  # @backtrack

    solve(0)  # @start
    return solutions


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    solutions = solve_n_queens(n)
    for queens in solutions:
        print(*queens)
    print(len(solutions), "solutions")
