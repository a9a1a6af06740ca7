def brute_force(s: str) -> int:
    """From each start index, extend the substring until a character repeats."""
    longest = 0
    for start in range(len(s)):
        seen: set[str] = set()
        for end in range(start, len(s)):
            if s[end] in seen:
                break
            seen.add(s[end])
        longest = max(longest, len(seen))
    return longest


def sliding_window_with_set(s: str) -> int:
    """Keep the window's characters in a hash set, and shrink it one index at a time."""
    window: set[str] = set()
    longest = left = 0
    for right, char in enumerate(s):
        while char in window:
            window.remove(s[left])
            left += 1
        window.add(char)
        longest = max(longest, right - left + 1)
    return longest
