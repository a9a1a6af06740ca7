"""Insert interval.

Budget: O(n) time.
"""


def insert_interval(intervals: list[list[int]], new_interval: list[int]) -> list[list[int]]:
    """Insert `new_interval`, merge any overlaps, and return the sorted list.

    Intervals are closed, so two that share an endpoint overlap. `intervals`
    is sorted by start, and no two of its intervals overlap.

    Constraints:
    - 0 <= len(intervals) <= 10,000
    - each interval is [start, end], with 0 <= start <= end <= 10⁵

    >>> insert_interval([[0, 1], [3, 5], [7, 8], [10, 12]], [4, 7])
    [[0, 1], [3, 8], [10, 12]]
    """
    raise NotImplementedError
