from collections import Counter


def brute_force(s1: str, s2: str) -> bool:
    """Count the letters of each substring of length len(s1) from scratch."""
    target = Counter(s1)
    for start in range(len(s2) - len(s1) + 1):
        if Counter(s2[i] for i in range(start, start + len(s1))) == target:
            return True
    return False


def fixed_size_window(s1: str, s2: str) -> bool:
    """Slide a window of length len(s1), and compare at most 26 counts at each step."""
    target = Counter(s1)
    window: Counter[str] = Counter()
    for right, char in enumerate(s2):
        window[char] += 1
        if right >= len(s1):
            window[s2[right - len(s1)]] -= 1
        if window == target:
            return True
    return False
