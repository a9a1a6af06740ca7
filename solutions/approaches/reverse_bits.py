def string_reversal(n: int) -> int:
    """Format `n` as a 32-digit binary string, reverse it and parse it."""
    return int(f"{n:032b}"[::-1], 2)
