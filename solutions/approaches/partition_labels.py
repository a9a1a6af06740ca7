def brute_force(s: str) -> list[int]:
    """Split at each index where the prefix and the suffix have no letter in common."""
    lengths = []
    start = 0
    for end in range(1, len(s) + 1):
        if not set(s[:end]) & set(s[end:]):
            lengths.append(end - start)
            start = end
    return lengths
