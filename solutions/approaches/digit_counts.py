def brute_force(low: int, high: int) -> list[int]:
    """Convert every number in the range to a string, and count its digits."""
    counts = [0] * 10
    for number in range(low, high + 1):
        for digit in str(number):
            counts[int(digit)] += 1
    return counts
