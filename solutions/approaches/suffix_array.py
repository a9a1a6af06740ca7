def brute_force(text: str) -> list[int]:
    """Sort the start indices, with a copy of each suffix as the key."""
    return sorted(range(len(text)), key=lambda start: text[start:])
