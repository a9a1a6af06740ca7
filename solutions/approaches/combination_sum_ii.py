def brute_force(candidates: list[int], target: int) -> list[list[int]]:
    """Generate every subset of the indices, and deduplicate the matches with a hash set."""
    matches = set()
    for mask in range(2 ** len(candidates)):
        subset = [x for i, x in enumerate(candidates) if mask >> i & 1]
        if sum(subset) == target:
            matches.add(tuple(sorted(subset)))
    return [list(match) for match in matches]
