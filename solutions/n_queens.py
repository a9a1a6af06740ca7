"""N-queens.

Budget: O(n!) time.
"""


def n_queens(n: int) -> list[list[str]]:
    """Return every n × n board of n queens in which no two attack each other.

    A queen attacks along its row, its column and both diagonals. A board is
    a list of strings, one per row, with "Q" for a queen and "." for an empty
    square. The boards may be in any order.

    Constraints:
    - 1 <= n <= 9

    >>> sorted(n_queens(4))
    [['..Q.', 'Q...', '...Q', '.Q..'], ['.Q..', '...Q', 'Q...', '..Q.']]
    >>> n_queens(3)
    []
    """
    result: list[list[str]] = []
    board: list[str] = []
    cols: set[int] = set()
    diagonals: set[int] = set()  # row - col is constant along each
    anti_diagonals: set[int] = set()  # row + col is constant along each

    def backtrack(row: int) -> None:
        if row == n:
            result.append(board.copy())
        for col in range(n):
            if col in cols or row - col in diagonals or row + col in anti_diagonals:
                continue
            board.append("." * col + "Q" + "." * (n - col - 1))
            cols.add(col)
            diagonals.add(row - col)
            anti_diagonals.add(row + col)
            backtrack(row + 1)
            board.pop()
            cols.remove(col)
            diagonals.remove(row - col)
            anti_diagonals.remove(row + col)

    backtrack(0)
    return result
