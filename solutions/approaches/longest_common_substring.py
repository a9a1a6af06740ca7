from functools import cache


def brute_force(a: str, b: str) -> str:
    """From each pair of start indices, extend the match while the characters are equal."""
    best = ""
    for i in range(len(a)):
        for j in range(len(b)):
            length = 0
            while i + length < len(a) and j + length < len(b) and a[i + length] == b[j + length]:
                length += 1
            if length > len(best):
                best = a[i : i + length]
    return best


def top_down_memoization(a: str, b: str) -> str:
    """Memoize the length of the longest common suffix of a[:i] and b[:j]."""

    @cache
    def get_suffix_length(i: int, j: int) -> int:
        if i == 0 or j == 0 or a[i - 1] != b[j - 1]:
            return 0
        return get_suffix_length(i - 1, j - 1) + 1

    max_length = end = 0
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if (length := get_suffix_length(i, j)) > max_length:
                max_length, end = length, i
    return a[end - max_length : end]


def bottom_up_table(a: str, b: str) -> str:
    """Tabulate dp[i][j], the length of the longest common suffix of a[:i] and b[:j]."""
    dp = [[0] * (len(b) + 1) for _ in range(len(a) + 1)]
    max_length = end = 0
    for i in range(1, len(a) + 1):
        for j in range(1, len(b) + 1):
            if a[i - 1] == b[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
                if dp[i][j] > max_length:
                    max_length, end = dp[i][j], i
    return a[end - max_length : end]
