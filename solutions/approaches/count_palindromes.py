def brute_force(s: str) -> int:
    """Compare every substring with its reverse."""
    count = 0
    for start in range(len(s)):
        for end in range(start + 1, len(s) + 1):
            substring = s[start:end]
            if substring == substring[::-1]:
                count += 1
    return count


def bottom_up_dp(s: str) -> int:
    """Tabulate dp[left][right]: true if the ends match and the interior is a palindrome."""
    n = len(s)
    dp = [[False] * n for _ in range(n)]
    for left in reversed(range(n)):
        for right in range(left, n):
            interior_matches = right - left < 2 or dp[left + 1][right - 1]
            dp[left][right] = interior_matches and s[left] == s[right]
    return sum(map(sum, dp))
