def brute_force(n: int) -> list[int]:
    """Count the set bits of each integer independently."""
    return [sum((num >> shift) & 1 for shift in range(num.bit_length())) for num in range(n + 1)]
