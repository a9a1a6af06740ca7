from functools import cache


def brute_force(s1: str, s2: str, s3: str) -> bool:
    """Take the next character of `s3` from either string that has it, and recurse."""

    def can_finish(i: int, j: int) -> bool:
        if i < len(s1) and s1[i] == s3[i + j] and can_finish(i + 1, j):
            return True
        if j < len(s2) and s2[j] == s3[i + j] and can_finish(i, j + 1):
            return True
        return i + j == len(s3)

    return len(s1) + len(s2) == len(s3) and can_finish(0, 0)


def top_down_memoization(s1: str, s2: str, s3: str) -> bool:
    """Memoize the recursion on the pair of indices (i, j)."""

    @cache
    def can_finish(i: int, j: int) -> bool:
        if i < len(s1) and s1[i] == s3[i + j] and can_finish(i + 1, j):
            return True
        if j < len(s2) and s2[j] == s3[i + j] and can_finish(i, j + 1):
            return True
        return i + j == len(s3)

    return len(s1) + len(s2) == len(s3) and can_finish(0, 0)
