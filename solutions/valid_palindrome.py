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
    left, right = 0, len(s) - 1
    while left < right:
        if not s[left].isalnum():
            left += 1
        elif not s[right].isalnum():
            right -= 1
        elif s[left].lower() == s[right].lower():
            left += 1
            right -= 1
        else:
            return False
    return True
