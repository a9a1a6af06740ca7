from collections.abc import Iterable


def brute_force(s: str) -> int:
    """From each start index, track the balance until it becomes negative."""
    longest = 0
    for start in range(len(s)):
        balance = 0
        for end in range(start, len(s)):
            balance += 1 if s[end] == "(" else -1
            if balance < 0:
                break
            if balance == 0:
                longest = max(longest, end - start + 1)
    return longest


def dynamic_programming(s: str) -> int:
    """Let dp[i] be the length of the longest valid suffix of s[:i]."""
    dp = [0] * (len(s) + 1)
    for i, char in enumerate(s):
        opening = i - dp[i] - 1
        if char == ")" and opening >= 0 and s[opening] == "(":
            dp[i + 1] = dp[opening] + dp[i] + 2
    return max(dp)


def two_passes(s: str) -> int:
    """Track the balance in each direction, and restart when it is negative: O(1) space."""

    def find_longest(chars: Iterable[str], opening: str) -> int:
        longest = length = balance = 0
        for char in chars:
            length += 1
            balance += 1 if char == opening else -1
            if balance == 0:
                longest = max(longest, length)
            elif balance < 0:
                length = balance = 0
        return longest

    return max(find_longest(s, "("), find_longest(reversed(s), ")"))
