"""Merge intervals.

Budget: O(n log n) time.
"""


def merge_intervals(intervals: list[list[int]]) -> list[list[int]]:
    """Merge all overlapping intervals, and return the result in any order.

    Intervals are closed, so two that share an endpoint overlap. The input is
    not sorted.

    Constraints:
    - 1 <= len(intervals) <= 10,000
    - each interval is [start, end], with 0 <= start <= end <= 10,000

    >>> merge_intervals([[7, 9], [1, 4], [2, 3], [4, 6]])
    [[1, 6], [7, 9]]
    """
    merged: list[list[int]] = []
    for start, end in sorted(intervals):
        if merged and start <= merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)  # max, since it may be nested
        else:
            merged.append([start, end])
    return merged
