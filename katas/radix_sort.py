"""Radix sort (基数排序).

Sort items by the digits of an integer key, in any base, instead of comparing
keys. Keys may be negative, or exceed 2**64.

Budget: O(d·n) time for n items whose keys have up to d digits.

Off limits: `sorted`, `list.sort`, `heapq`, `bisect`, `queue.PriorityQueue`.
"""

from collections.abc import Callable, Sequence


def radix_sort[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """Return a new list of the items, stably sorted by ascending `key`.

    Do not modify `items`. Only their keys are comparable or hashable.

    >>> radix_sort([170, 45, 802, 2, 66], key=int)
    [2, 45, 66, 170, 802]
    >>> radix_sort(["pear", "fig", "kiwi", "date"], key=len)
    ['fig', 'pear', 'kiwi', 'date']
    """
    raise NotImplementedError
