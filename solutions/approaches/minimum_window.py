from collections import Counter


def brute_force(s: str, t: str) -> str:
    """From each start index, extend the substring until it covers `t`."""
    shortest = ""
    for start in range(len(s)):
        needed, missing = Counter(t), len(t)
        for end in range(start, len(s)):
            if needed[s[end]] > 0:
                needed[s[end]] -= 1
                missing -= 1
            if missing == 0:
                if not shortest or end - start + 1 < len(shortest):
                    shortest = s[start : end + 1]
                break
    return shortest
