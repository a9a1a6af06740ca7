"""Counting sort (计数排序).

Sort items by an integer key: count the occurrences of each key instead of
comparing keys. Keys may be negative or of any magnitude.

Budget: O(n + k) time for n items, where k = max key - min key <= 100,000.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from collections.abc import Callable, Sequence


def counting_sort[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """Return a new list of the items, stably sorted by ascending `key`.

    Do not modify `items`. Only their keys are comparable or hashable.

    >>> counting_sort([3, 1, 4, 1, 5], key=int)
    [1, 1, 3, 4, 5]
    >>> counting_sort(["pear", "fig", "kiwi", "date"], key=len)
    ['fig', 'pear', 'kiwi', 'date']
    """
    raise NotImplementedError
