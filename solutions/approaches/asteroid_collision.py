def brute_force(asteroids: list[int]) -> list[int]:
    """Resolve the leftmost collision, and scan again from the start."""
    remaining = asteroids.copy()
    i = 0
    while i + 1 < len(remaining):
        left, right = remaining[i], remaining[i + 1]
        if left > 0 > right:
            remaining[i : i + 2] = [] if left == -right else [max(left, right, key=abs)]
            i = 0
        else:
            i += 1
    return remaining
