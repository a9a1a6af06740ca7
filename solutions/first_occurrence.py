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
    # Knuth-Morris-Pratt. lps[i] is the length of the longest proper prefix of
    # needle[: i + 1] that is also its suffix.
    lps = [0] * len(needle)

    def extend_match(length: int, char: str) -> int:
        while length > 0 and char != needle[length]:
            length = lps[length - 1]  # fall back to the next shorter match
        return length + 1 if char == needle[length] else 0

    for i in range(1, len(needle)):
        lps[i] = extend_match(lps[i - 1], needle[i])
    length = 0
    for i, char in enumerate(haystack):
        length = extend_match(length, char)
        if length == len(needle):
            return i - length + 1
    return -1
