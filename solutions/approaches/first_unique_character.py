from string import ascii_lowercase


def brute_force(s: str) -> int:
    """For each index, scan the string for another occurrence of its character."""
    for i in range(len(s)):
        if all(s[j] != s[i] for j in range(len(s)) if j != i):
            return i
    return -1


def first_and_last_index(s: str) -> int:
    """Check each of the 26 letters: it is unique if its first index is also its last."""
    indices = [s.find(char) for char in ascii_lowercase if 0 <= s.find(char) == s.rfind(char)]
    return min(indices, default=-1)
