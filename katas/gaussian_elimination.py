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
    raise NotImplementedError


def solve(matrix: Matrix, rhs: Vector) -> list[Fraction] | None:
    """Return any x for which matrix · x = rhs, or None if there is none.

    The matrix need not be square.

    >>> solve([[2, 1], [1, 3]], [1, 2])
    [Fraction(1, 5), Fraction(3, 5)]
    >>> solve([[1, 1], [2, 2]], [1, 3]) is None
    True
    """
    raise NotImplementedError


def inverse(matrix: Matrix) -> list[list[Fraction]]:
    """Return the inverse. Raise ValueError if there is none.

    A singular or non-square matrix has no inverse.

    >>> inverse([[1, 2], [3, 4]])
    [[Fraction(-2, 1), Fraction(1, 1)], [Fraction(3, 2), Fraction(-1, 2)]]
    """
    raise NotImplementedError
