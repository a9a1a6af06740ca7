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
    raise NotImplementedError
