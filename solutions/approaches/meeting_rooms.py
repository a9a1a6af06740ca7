def brute_force(intervals: list[list[int]]) -> bool:
    """Test every pair of meetings for an overlap."""
    for i, (start, end) in enumerate(intervals):
        for j in range(i + 1, len(intervals)):
            other_start, other_end = intervals[j]
            if start < other_end and other_start < end:
                return False
    return True
