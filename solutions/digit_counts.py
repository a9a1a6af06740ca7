"""Count the digits in a range of integers (数字计数).

Write each integer from `low` to `high` inclusive in decimal, without leading
zeros, where 0 <= low <= high <= 10¹⁸. How many times does each digit occur?

Budget: O(d²) time, where `high` has d digits.
"""


def digit_counts(low: int, high: int) -> list[int]:
    """Return a new list of ten exact counts, for the digits 0 to 9.

    >>> digit_counts(1, 10)
    [1, 2, 1, 1, 1, 1, 1, 1, 1, 1]
    >>> digit_counts(98, 101)
    [3, 3, 0, 0, 0, 0, 0, 0, 1, 3]
    >>> digit_counts(0, 0)
    [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
    """
    if not 0 <= low <= high:
        raise ValueError(f"expected 0 <= low <= high, got low={low}, high={high}")
    return [_count_below(high + 1, digit) - _count_below(low, digit) for digit in range(10)]


def _count_below(stop: int, digit: int) -> int:
    count, place_value = 0, 1
    while place_value <= stop:
        # This position cycles through 0 to 9, each for `place_value` consecutive numbers.
        cycles, remainder = divmod(stop, 10 * place_value)
        count += cycles * place_value + min(max(remainder - digit * place_value, 0), place_value)
        if digit == 0 and place_value > 1:
            count -= place_value  # exclude leading zeros
        place_value *= 10
    return count
