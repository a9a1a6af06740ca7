"""Integer square root.

Budget: O(log x) time.
"""


def integer_sqrt(x: int) -> int:
    """Return the square root of `x`, rounded down.

    Do not use a built-in root, or a fractional power. Squaring is allowed.

    Constraints:
    - 0 <= x <= 2³¹ - 1

    >>> integer_sqrt(49), integer_sqrt(48)
    (7, 6)
    """
    left, right = 0, x
    while left <= right:
        mid = (left + right) // 2
        if mid * mid <= x:
            left = mid + 1
        else:
            right = mid - 1
    return right  # the largest integer whose square is at most x
