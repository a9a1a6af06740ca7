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
    raise NotImplementedError
