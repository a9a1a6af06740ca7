def brute_force(haystack: str, needle: str) -> int:
    """Try each start index, and compare characters until a mismatch."""
    for start in range(len(haystack) - len(needle) + 1):
        if all(haystack[start + i] == char for i, char in enumerate(needle)):
            return start
    return -1


def rabin_karp(haystack: str, needle: str) -> int:
    """Slide a rolling hash over the text, and compare strings only where the hashes are equal."""
    base, modulus, m = 131, 10**9 + 7, len(needle)
    outgoing_weight = pow(base, m, modulus)
    needle_hash = window_hash = 0
    for char in needle:
        needle_hash = (needle_hash * base + ord(char)) % modulus
    for i, char in enumerate(haystack):
        outgoing = ord(haystack[i - m]) if i >= m else 0
        window_hash = (window_hash * base + ord(char) - outgoing * outgoing_weight) % modulus
        if window_hash == needle_hash and haystack.endswith(needle, 0, i + 1):
            return i - m + 1
    return -1
