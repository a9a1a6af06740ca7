def brute_force(intervals: list[list[int]]) -> int:
    """Count the meetings in progress at each start time, and take the maximum."""
    return max(sum(start <= time < end for start, end in intervals) for time, _ in intervals)


def sweep_line(intervals: list[list[int]]) -> int:
    """Sort the starts (+1) and ends (-1) as events, and take the maximum running sum."""
    events = []
    for start, end in intervals:
        events += [(start, 1), (end, -1)]
    active = max_active = 0
    for _, delta in sorted(events):  # at equal times, an end sorts before a start
        active += delta
        max_active = max(max_active, active)
    return max_active
