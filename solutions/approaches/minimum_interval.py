def brute_force(intervals: list[list[int]], queries: list[int]) -> list[int]:
    """Test every interval against every query."""
    return [
        min((right - left + 1 for left, right in intervals if left <= query <= right), default=-1)
        for query in queries
    ]
