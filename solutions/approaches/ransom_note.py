def brute_force(note: str, magazine: str) -> bool:
    """For each character of `note`, find and remove a match by linear search."""
    for char in note:
        if char not in magazine:
            return False
        magazine = magazine.replace(char, "", 1)
    return True
