"""Bucket sort (桶排序).

Distribute items into buckets by ranges of a numeric key, and sort each bucket
without a library sort. Keys have any distribution within ±1e100, and distinct
keys may differ by as little as 1e-300.

Budget: O(n) time, not O(n log n), if the keys are uniformly distributed.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from collections.abc import Callable, Sequence


def bucket_sort[T](items: Sequence[T], key: Callable[[T], float]) -> list[T]:
    """Return a new list of the items, stably sorted by ascending `key`.

    Do not modify `items`. Only their keys are comparable or hashable.

    >>> bucket_sort([0.42, 0.9, 0.1, 0.35], key=float)
    [0.1, 0.35, 0.42, 0.9]
    >>> bucket_sort([3j, -2, 2j, 1], key=abs)
    [1, -2, 2j, 3j]
    """
    raise NotImplementedError
