def brute_force(s: str) -> int:
    """Pair each character with an equal one, found by linear search."""
    letters = list(s)
    paired = center = 0
    while letters:
        letter = letters.pop()
        if letter in letters:
            letters.remove(letter)
            paired += 2
        else:
            center = 1
    return paired + center
