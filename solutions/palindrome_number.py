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
    if x < 0:
        return False
    remaining, reversed_x = x, 0
    while remaining:
        remaining, digit = divmod(remaining, 10)
        reversed_x = reversed_x * 10 + digit
    return reversed_x == x
