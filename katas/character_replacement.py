"""Longest repeating character replacement.

Budget: O(n) time.
"""


def character_replacement(s: str, k: int) -> int:
    """Return the maximum length of a substring of one repeated letter.

    You may first replace at most `k` characters of `s` with any letters.

    Constraints:
    - 1 <= len(s) <= 10**5
    - `s` consists of uppercase English letters
    - 0 <= k <= len(s)

    >>> character_replacement("BANANAS", 2)  # "BAAAAAS"
    5
    """
    raise NotImplementedError
