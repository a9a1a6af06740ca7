def shift_and_mask(n: int) -> int:
    """Shift each of the 32 bits to the lowest position, mask it and add it."""
    return sum((n >> i) & 1 for i in range(32))
