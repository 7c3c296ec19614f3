import sys


# Each solution lists the column of each row's queen.
def solve_n_queens(n):
    solutions = []
    queens = []

    def is_safe(r, c):
        for i, j in enumerate(queens):
            if j == c or r - i == abs(c - j):  # @reject
                return False  # @reject
        return True

    def solve(r):
        if r == n:
            solutions.append(queens[:])  # @solution
            return
        for c in range(n):
            if is_safe(r, c):
                queens.append(c)  # @place
                solve(r + 1)
                queens.pop()  # @backtrack

    solve(0)  # @start
    return solutions


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    solutions = solve_n_queens(n)
    for queens in solutions:
        print(*queens)
    print(len(solutions), "solutions")
