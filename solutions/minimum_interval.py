"""Minimum interval to include each query.

Budget: O(n log n) time, for n = len(intervals) + len(queries).
"""

from heapq import heappop, heappush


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
    pending = sorted(intervals, reverse=True)  # the next one to start is last
    heap: list[tuple[int, int]] = []  # (size, right) of the intervals that have started
    min_size = {}
    for query in sorted(queries):  # offline: answer the queries in ascending order
        while pending and pending[-1][0] <= query:
            left, right = pending.pop()
            heappush(heap, (right - left + 1, right))
        while heap and heap[0][1] < query:  # lazy deletion of the intervals that have ended
            heappop(heap)
        min_size[query] = heap[0][0] if heap else -1
    return [min_size[query] for query in queries]
