"""Happy number.

Budget: O(log n) time.
"""


def happy_number(n: int) -> bool:
    """Return whether the sequence that starts at `n` ever reaches 1.

    Each term is the sum of the squares of the previous term's digits.

    Constraints:
    - 1 <= n <= 2³¹ - 1

    >>> happy_number(32)  # 32, 13, 10, 1
    True
    >>> happy_number(20)
    False
    """
    raise NotImplementedError
