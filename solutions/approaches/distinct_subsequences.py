from functools import cache


def brute_force(s: str, t: str) -> int:
    """Recurse on skipping s[i], and also on matching it if it equals t[j]."""

    def count_from(i: int, j: int) -> int:
        if i == len(s) or j == len(t):
            return int(j == len(t))
        return count_from(i + 1, j) + (count_from(i + 1, j + 1) if s[i] == t[j] else 0)

    return count_from(0, 0)


def top_down_memoization(s: str, t: str) -> int:
    """Memoize the recursion on the pair of indices (i, j)."""

    @cache
    def count_from(i: int, j: int) -> int:
        if i == len(s) or j == len(t):
            return int(j == len(t))
        return count_from(i + 1, j) + (count_from(i + 1, j + 1) if s[i] == t[j] else 0)

    return count_from(0, 0)
