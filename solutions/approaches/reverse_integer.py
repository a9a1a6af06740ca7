def string_reversal(x: int) -> int:
    """Reverse the digits as a string, and check the range afterward."""
    result = int(str(abs(x))[::-1]) * (-1 if x < 0 else 1)
    return result if -(2**31) <= result < 2**31 else 0
