from functools import cache


def brute_force(s: str) -> int:
    """Decode one digit or two as the first letter, and recurse on the remaining suffix."""

    def count_decodings(i: int) -> int:
        if i == len(s):
            return 1
        if s[i] == "0":
            return 0
        if 10 <= int(s[i : i + 2]) <= 26:
            return count_decodings(i + 1) + count_decodings(i + 2)
        return count_decodings(i + 1)

    return count_decodings(0)


def top_down_memoization(s: str) -> int:
    """Memoize the recursion on the start index of the suffix."""

    @cache
    def count_decodings(i: int) -> int:
        if i == len(s):
            return 1
        if s[i] == "0":
            return 0
        if 10 <= int(s[i : i + 2]) <= 26:
            return count_decodings(i + 1) + count_decodings(i + 2)
        return count_decodings(i + 1)

    return count_decodings(0)


def bottom_up_dp(s: str) -> int:
    """Tabulate dp[i], the number of decodings of the first i digits."""
    dp = [1] + [0] * len(s)
    for i in range(1, len(s) + 1):
        if s[i - 1] != "0":
            dp[i] += dp[i - 1]
        if i >= 2 and 10 <= int(s[i - 2 : i]) <= 26:
            dp[i] += dp[i - 2]
    return dp[-1]
