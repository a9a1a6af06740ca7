from collections import Counter


def brute_force(s: str, k: int) -> int:
    """From each start index, extend the substring while k replacements suffice."""
    longest = 0
    for start in range(len(s)):
        counts: Counter[str] = Counter()
        for end in range(start, len(s)):
            counts[s[end]] += 1
            if end - start + 1 - max(counts.values()) > k:
                break
            longest = max(longest, end - start + 1)
    return longest
