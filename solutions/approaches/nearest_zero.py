def brute_force(mat: list[list[int]]) -> list[list[int]]:
    """For each cell, take the minimum Manhattan distance over all the zeros."""
    rows, cols = range(len(mat)), range(len(mat[0]))
    zeros = [(r, c) for r in rows for c in cols if mat[r][c] == 0]
    return [[min(abs(row - r) + abs(col - c) for r, c in zeros) for col in cols] for row in rows]


def two_pass_dp(mat: list[list[int]]) -> list[list[int]]:
    """Relax each cell from above and the left, then in reverse from below and the right."""
    rows, cols = len(mat), len(mat[0])
    dp = [[rows + cols if cell else 0 for cell in row] for row in mat]  # above any distance
    for r in range(rows):
        for c in range(cols):
            if r > 0:
                dp[r][c] = min(dp[r][c], dp[r - 1][c] + 1)
            if c > 0:
                dp[r][c] = min(dp[r][c], dp[r][c - 1] + 1)
    for r in reversed(range(rows)):
        for c in reversed(range(cols)):
            if r + 1 < rows:
                dp[r][c] = min(dp[r][c], dp[r + 1][c] + 1)
            if c + 1 < cols:
                dp[r][c] = min(dp[r][c], dp[r][c + 1] + 1)
    return dp
