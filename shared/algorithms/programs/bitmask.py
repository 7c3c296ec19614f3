import sys


# Each solution lists the column of each row's queen.
def solve_n_queens(n):
    solutions = []
    queens = []
    mask = (1 << n) - 1

    # Bit c is set if column c of row r is attacked.
    def solve(r, cols, ld, rd):
        if r == n:
            solutions.append(queens[:])  # @solution
            return
        free = ~(cols | ld | rd) & mask
        while free:
            p = free & -free  # The lowest bit.  # @place
            free ^= p  # @place
            queens.append(p.bit_length() - 1)  # @place
            solve(r + 1, cols | p, (ld | p) << 1, (rd | p) >> 1)
            queens.pop()  # @backtrack

    solve(0, 0, 0, 0)  # @start
    return solutions


if __name__ == "__main__":
    n = int(sys.argv[1]) if len(sys.argv) > 1 else 8
    solutions = solve_n_queens(n)
    for queens in solutions:
        print(*queens)
    print(len(solutions), "solutions")
