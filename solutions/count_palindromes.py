"""Palindromic substrings.

Budget: O(n²) time.
"""


def count_palindromes(s: str) -> int:
    """Return the number of non-empty substrings of `s` that are palindromes.

    Equal substrings at different indices count separately.

    Constraints:
    - 1 <= len(s) <= 1,000
    - `s` consists of lowercase English letters

    >>> count_palindromes("noon")  # n, o, o, n, oo, noon
    6
    """
    count = 0
    # Expand around each of the 2n - 1 centers.
    for center in range(len(s)):
        for left, right in (center, center), (center, center + 1):  # odd and even lengths
            while left >= 0 and right < len(s) and s[left] == s[right]:
                count += 1
                left -= 1
                right += 1
    return count
