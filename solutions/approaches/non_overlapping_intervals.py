import math


def brute_force(intervals: list[list[int]]) -> int:
    """Sort by start; recurse on removing each interval and, if compatible, keeping it."""
    ordered = sorted(intervals)

    def min_removals(i: int, prev_end: float) -> int:
        if i == len(ordered):
            return 0
        start, end = ordered[i]
        remove = 1 + min_removals(i + 1, prev_end)
        return min(remove, min_removals(i + 1, end)) if start >= prev_end else remove

    return min_removals(0, -math.inf)


def bottom_up_dp(intervals: list[list[int]]) -> int:
    """Tabulate the longest non-overlapping chain that ends with each interval."""
    dp: list[tuple[int, int]] = []  # the (end, length) of each chain
    for start, end in sorted(intervals):
        prev_length = max((length for finish, length in dp if finish <= start), default=0)
        dp.append((end, prev_length + 1))
    return len(intervals) - max(length for _, length in dp)
