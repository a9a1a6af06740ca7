def brute_force(s: str, t: str) -> bool:
    """For each character of `s`, find and remove a match in `t` by linear search."""
    unmatched = list(t)
    for char in s:
        if char not in unmatched:
            return False
        unmatched.remove(char)
    return not unmatched


def sort_and_compare(s: str, t: str) -> bool:
    """Sort both strings: anagrams have the same sorted order."""
    return sorted(s) == sorted(t)
