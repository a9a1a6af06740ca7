from functools import cache


def brute_force(word1: str, word2: str) -> int:
    """Skip equal last characters; otherwise recurse on inserting, deleting and replacing."""

    def min_edits(i: int, j: int) -> int:
        if i == 0 or j == 0:
            return i + j
        if word1[i - 1] == word2[j - 1]:
            return min_edits(i - 1, j - 1)
        return 1 + min(min_edits(i, j - 1), min_edits(i - 1, j), min_edits(i - 1, j - 1))

    return min_edits(len(word1), len(word2))


def top_down_memoization(word1: str, word2: str) -> int:
    """Memoize the recursion on the pair of prefix lengths (i, j)."""

    @cache
    def min_edits(i: int, j: int) -> int:
        if i == 0 or j == 0:
            return i + j
        if word1[i - 1] == word2[j - 1]:
            return min_edits(i - 1, j - 1)
        return 1 + min(min_edits(i, j - 1), min_edits(i - 1, j), min_edits(i - 1, j - 1))

    return min_edits(len(word1), len(word2))
