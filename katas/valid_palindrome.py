"""Valid palindrome.

Budget: O(n) time.
"""


def valid_palindrome(s: str) -> bool:
    """Return whether `s` is a palindrome: the same forward and backward.

    Ignore case, and all non-alphanumeric characters.

    Constraints:
    - 1 <= len(s) <= 200,000
    - `s` consists of printable ASCII characters

    >>> valid_palindrome("Never odd, or even!")
    True
    >>> valid_palindrome("level 2")
    False
    """
    raise NotImplementedError
