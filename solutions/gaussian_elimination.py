"""Gaussian elimination (高斯消元).

- A matrix has 1 to 30 rows and 1 to 30 columns of ints and Fractions.
- Results are exact: Fractions or ints, never floats.
- Do not modify the arguments.

Budget: O(n³) time, where n is the larger dimension. The bit length of
intermediate values must not grow exponentially.
"""

from collections.abc import Sequence
from fractions import Fraction

type Vector = Sequence[int | Fraction]
type Matrix = Sequence[Vector]


def rank(matrix: Matrix) -> int:
    """Return the maximum number of linearly independent rows.

    >>> rank([[1, 2, 3], [4, 5, 6], [7, 8, 9]])
    2
    """
    _, pivots = _row_reduce(matrix, _get_width(matrix))
    return len(pivots)


def solve(matrix: Matrix, rhs: Vector) -> list[Fraction] | None:
    """Return any x for which matrix · x = rhs, or None if there is none.

    The matrix need not be square.

    >>> solve([[2, 1], [1, 3]], [1, 2])
    [Fraction(1, 5), Fraction(3, 5)]
    >>> solve([[1, 1], [2, 2]], [1, 3]) is None
    True
    """
    width = _get_width(matrix)
    if len(rhs) != len(matrix):
        raise ValueError("the right-hand side needs one number for each row")
    rows, pivots = _row_reduce([[*row, value] for row, value in zip(matrix, rhs)], width)
    if any(row[-1] for row in rows[len(pivots) :]):
        return None  # inconsistent: a row reads 0 = c with c != 0
    x = [Fraction(0)] * width  # free variables are set to 0
    for row, column in zip(rows, pivots):
        x[column] = row[-1]
    return x


def inverse(matrix: Matrix) -> list[list[Fraction]]:
    """Return the inverse. Raise ValueError if there is none.

    A singular or non-square matrix has no inverse.

    >>> inverse([[1, 2], [3, 4]])
    [[Fraction(-2, 1), Fraction(1, 1)], [Fraction(3, 2), Fraction(-1, 2)]]
    """
    n = _get_width(matrix)
    # Gauss-Jordan elimination reduces the augmented matrix [A | I] to [I | A⁻¹].
    augmented = [[*row, *(int(i == j) for j in range(n))] for i, row in enumerate(matrix)]
    rows, pivots = _row_reduce(augmented, n)
    if not len(pivots) == len(rows) == n:
        raise ValueError("only a square matrix of full rank has an inverse")
    return [row[n:] for row in rows]


def _get_width(matrix: Matrix) -> int:
    widths = {len(row) for row in matrix}
    if len(widths) != 1 or 0 in widths:
        raise ValueError("the matrix is empty or ragged")
    return widths.pop()


def _row_reduce(matrix: Matrix, width: int) -> tuple[list[list[Fraction]], list[int]]:
    """Return the reduced row echelon form over the first `width` columns, and the pivot columns."""
    rows = [[Fraction(entry) for entry in row] for row in matrix]
    pivots: list[int] = []
    for column in range(width):
        pivot_row = len(pivots)  # the rows above have their pivots
        nonzero_row = next((i for i in range(pivot_row, len(rows)) if rows[i][column]), None)
        if nonzero_row is None:
            continue
        rows[pivot_row], rows[nonzero_row] = rows[nonzero_row], rows[pivot_row]
        rows[pivot_row] = [entry / rows[pivot_row][column] for entry in rows[pivot_row]]
        for i, row in enumerate(rows):
            if i != pivot_row and row[column]:
                rows[i] = [a - row[column] * b for a, b in zip(row, rows[pivot_row])]
        pivots.append(column)
    return rows, pivots
