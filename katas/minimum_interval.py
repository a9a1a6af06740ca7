"""Minimum interval to include each query.

Budget: O(n log n) time, for n = len(intervals) + len(queries).
"""


def minimum_interval(intervals: list[list[int]], queries: list[int]) -> list[int]:
    """For each query, return the size of the smallest interval that contains it.

    An interval [left, right] includes both ends, so its size is
    right - left + 1. The answer is -1 if no interval contains the query.

    Constraints:
    - 1 <= len(intervals), len(queries) <= 10**5
    - 1 <= left <= right <= 10**7
    - 1 <= queries[i] <= 10**7

    >>> minimum_interval([[2, 9], [5, 7]], [7, 12, 3])
    [3, -1, 8]
    """
    raise NotImplementedError
