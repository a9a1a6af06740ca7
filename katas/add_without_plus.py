"""Sum of two integers.

Budget: O(log n) time, for operands of magnitude n, or O(1) per bit.

Off limits: `math.fsum`.
"""


def add_without_plus(a: int, b: int) -> int:
    """Return the sum of `a` and `b`, without applying + or - to them.

    Constraints: -1,000 <= a, b <= 1,000

    >>> add_without_plus(13, 7)
    20
    >>> add_without_plus(-9, 4)
    -5
    """
    raise NotImplementedError
