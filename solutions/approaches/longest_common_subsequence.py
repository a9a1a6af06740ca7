from functools import cache


def brute_force(text1: str, text2: str) -> int:
    """Match the first characters if they are equal; otherwise recurse on skipping each."""

    def lcs_from(i: int, j: int) -> int:
        if i == len(text1) or j == len(text2):
            return 0
        if text1[i] == text2[j]:
            return 1 + lcs_from(i + 1, j + 1)
        return max(lcs_from(i + 1, j), lcs_from(i, j + 1))

    return lcs_from(0, 0)


def top_down_memoization(text1: str, text2: str) -> int:
    """Memoize the recursion on the pair of indices (i, j)."""

    @cache
    def lcs_from(i: int, j: int) -> int:
        if i == len(text1) or j == len(text2):
            return 0
        if text1[i] == text2[j]:
            return 1 + lcs_from(i + 1, j + 1)
        return max(lcs_from(i + 1, j), lcs_from(i, j + 1))

    return lcs_from(0, 0)


def bottom_up_dp(text1: str, text2: str) -> int:
    """Tabulate dp[i][j], the LCS length of text1[:i] and text2[:j]."""
    m, n = len(text1), len(text2)
    dp = [[0] * (n + 1) for _ in range(m + 1)]
    for i in range(1, m + 1):
        for j in range(1, n + 1):
            if text1[i - 1] == text2[j - 1]:
                dp[i][j] = dp[i - 1][j - 1] + 1
            else:
                dp[i][j] = max(dp[i - 1][j], dp[i][j - 1])
    return dp[m][n]
