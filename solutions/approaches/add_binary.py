def integer_conversion(a: str, b: str) -> str:
    """Parse both strings and add them, relying on Python's arbitrary-precision integers."""
    return f"{int(a, 2) + int(b, 2):b}"
