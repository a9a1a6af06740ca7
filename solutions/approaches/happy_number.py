def fast_and_slow_pointers(n: int) -> bool:
    """Detect the cycle with Floyd's algorithm, without storing the sequence."""

    def get_next(number: int) -> int:
        return sum(int(digit) ** 2 for digit in str(number))

    slow, fast = n, get_next(n)
    while slow != fast:
        slow, fast = get_next(slow), get_next(get_next(fast))
    return slow == 1
