def brute_force(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    """Repeatedly find an interval that overlaps the new one, remove it and merge the two."""
    start, end = new_interval
    remaining = list(intervals)
    while overlaps := [other for other in remaining if other[0] <= end and start <= other[1]]:
        remaining.remove(overlaps[0])
        start, end = min(start, overlaps[0][0]), max(end, overlaps[0][1])
    return sorted([*remaining, [start, end]])
