"""Non-overlapping intervals.

Budget: O(n log n) time.
"""


def non_overlapping_intervals(intervals: list[list[int]]) -> int:
    """Return the minimum number of intervals to remove so that none overlap.

    Intervals that share only an endpoint do not overlap. The input is not
    sorted.

    Constraints:
    - 1 <= len(intervals) <= 100,000
    - each interval is [start, end], with -50,000 <= start < end <= 50,000

    >>> non_overlapping_intervals([[3, 5], [0, 6], [1, 3], [4, 7]])
    2
    """
    raise NotImplementedError
