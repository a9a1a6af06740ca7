def brute_force(intervals: list[list[int]]) -> list[list[int]]:
    """Compare each interval with all the merged ones, and merge those that overlap it."""
    merged: list[list[int]] = []
    for start, end in intervals:
        disjoint = []
        for other_start, other_end in merged:
            if other_start <= end and start <= other_end:
                start, end = min(start, other_start), max(end, other_end)
            else:
                disjoint.append([other_start, other_end])
        merged = [*disjoint, [start, end]]
    return merged
