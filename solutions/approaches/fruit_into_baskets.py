def brute_force(fruits: list[int]) -> int:
    """From each start index, extend the subarray until it has a third type."""
    longest = 0
    for start in range(len(fruits)):
        types = set()
        for end in range(start, len(fruits)):
            types.add(fruits[end])
            if len(types) > 2:
                break
            longest = max(longest, end - start + 1)
    return longest
