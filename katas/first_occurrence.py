"""Index of the first occurrence in a string.

Budget: O(n·m) time, where n = len(haystack) and m = len(needle).
"""


def first_occurrence(haystack: str, needle: str) -> int:
    """Return the first index at which `needle` occurs in `haystack`, or -1.

    Constraints:
    - 1 <= len(haystack), len(needle) <= 10**4
    - both consist of lowercase English letters

    >>> first_occurrence("bananas", "ana")
    1
    >>> first_occurrence("bananas", "nab")
    -1
    """
    raise NotImplementedError
