from collections import Counter


def brute_force(s: str, p: str) -> list[int]:
    """Sort every substring of length len(p), and compare it with sorted `p`."""
    sorted_p = sorted(p)
    return [i for i in range(len(s) - len(p) + 1) if sorted(s[i : i + len(p)]) == sorted_p]


def fixed_size_window(s: str, p: str) -> list[int]:
    """Slide a window of length len(p), and compare its frequency map with that of `p`."""
    target = Counter(p)
    window: Counter[str] = Counter()
    starts = []
    for right, char in enumerate(s):
        window[char] += 1
        if right >= len(p):
            window[s[right - len(p)]] -= 1
        if window == target:
            starts.append(right - len(p) + 1)
    return starts
