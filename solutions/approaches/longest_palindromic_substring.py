def brute_force(s: str) -> str:
    """Compare every substring with its reverse."""
    longest = ""
    for start in range(len(s)):
        for end in range(start + 1, len(s) + 1):
            substring = s[start:end]
            if substring == substring[::-1] and len(substring) > len(longest):
                longest = substring
    return longest


def bottom_up_dp(s: str) -> str:
    """Tabulate dp[left][right]: true if the ends match and the interior is a palindrome."""
    n = len(s)
    dp = [[False] * n for _ in range(n)]
    longest = ""
    for left in reversed(range(n)):
        for right in range(left, n):
            if s[left] == s[right] and (right - left < 2 or dp[left + 1][right - 1]):
                dp[left][right] = True
                if right - left + 1 > len(longest):
                    longest = s[left : right + 1]
    return longest
