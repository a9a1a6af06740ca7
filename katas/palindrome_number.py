"""Palindrome number.

Budget: O(log x) time.
"""


def palindrome_number(x: int) -> bool:
    """Return whether `x`, in decimal, reads the same in both directions.

    A minus sign counts as a character. Try it without converting to a string.

    Constraints:
    - -2³¹ <= x <= 2³¹ - 1

    >>> palindrome_number(4774), palindrome_number(470), palindrome_number(-5)
    (True, False, False)
    """
    raise NotImplementedError
