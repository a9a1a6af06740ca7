def backtracking(s: str, p: str) -> bool:
    """At each "*", recurse on skipping it and on consuming one more character."""

    def matches_from(i: int, j: int) -> bool:
        if j == len(p):
            return i == len(s)
        first_matches = i < len(s) and p[j] in (s[i], ".")
        if p.startswith("*", j + 1):
            return matches_from(i, j + 2) or (first_matches and matches_from(i + 1, j))
        return first_matches and matches_from(i + 1, j + 1)

    return matches_from(0, 0)


def bottom_up_dp(s: str, p: str) -> bool:
    """Tabulate dp[i][j], whether p[j:] matches s[i:], from the ends of both strings."""
    m, n = len(s), len(p)
    dp = [[False] * (n + 1) for _ in range(m + 1)]
    dp[m][n] = True
    for i in reversed(range(m + 1)):
        for j in reversed(range(n)):
            first_matches = i < m and p[j] in (s[i], ".")
            if p.startswith("*", j + 1):
                dp[i][j] = dp[i][j + 2] or (first_matches and dp[i + 1][j])
            else:
                dp[i][j] = first_matches and dp[i + 1][j + 1]
    return dp[0][0]
