def filter_and_reverse(s: str) -> bool:
    """Filter the alphanumeric characters, and compare the result with its reverse."""
    filtered = [char.lower() for char in s if char.isalnum()]
    return filtered == filtered[::-1]
