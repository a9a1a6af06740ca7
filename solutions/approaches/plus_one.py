def integer_conversion(digits: list[int]) -> list[int]:
    """Convert to an integer and back, relying on Python's arbitrary precision."""
    number = int("".join(map(str, digits)))
    return [int(digit) for digit in str(number + 1)]
