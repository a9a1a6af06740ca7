"""First bad version.

Budget: O(log n) time.
"""

from collections.abc import Callable


def first_bad_version(n: int, is_bad: Callable[[int], bool]) -> int:
    """Return the first version in 1..n for which `is_bad` is true.

    Constraints:
    - 1 <= n <= 2**31 - 1
    - Version `n` is bad, and so is every version after a bad one.

    >>> first_bad_version(9, lambda version: version >= 7)
    7
    """
    left, right = 1, n
    while left < right:
        mid = (left + right) // 2
        if is_bad(mid):
            right = mid  # mid itself may be the first bad version
        else:
            left = mid + 1
    return left
