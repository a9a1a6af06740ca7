def brute_force(s: str) -> list[list[str]]:
    """Enumerate every set of cuts as a bitmask, and keep those that give only palindromes."""
    result = []
    for mask in range(2 ** (len(s) - 1)):
        cuts = [0, *(i + 1 for i in range(len(s) - 1) if mask >> i & 1), len(s)]
        partition = [s[cuts[i] : cuts[i + 1]] for i in range(len(cuts) - 1)]
        if all(substring == substring[::-1] for substring in partition):
            result.append(partition)
    return result
