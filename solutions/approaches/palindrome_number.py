def string_reversal(x: int) -> bool:
    """Compare the decimal string with its reverse."""
    return str(x) == str(x)[::-1]


def reverse_half(x: int) -> bool:
    """Reverse only the lower half of the digits, which cannot overflow."""
    if x < 0 or (x % 10 == 0 and x != 0):
        return False
    lower = 0
    while x > lower:
        x, lower = x // 10, lower * 10 + x % 10
    return x in (lower, lower // 10)  # with an odd length, the middle digit is in lower
