"""Counting sort (计数排序).

Sort items by an integer key: tally the keys, instead of comparing them with
one another. Keys may be negative, or far from zero.

Budget: O(n + k) time for n items whose keys span a range of k.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate


def counting_sort[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """Return a new list of the items by ascending key, ties in their order.

    Leave `items` unchanged. Only their keys can be compared or hashed.

    >>> counting_sort([3, 1, 4, 1, 5], key=int)
    [1, 1, 3, 4, 5]
    >>> counting_sort(["pear", "fig", "kiwi", "date"], key=len)
    ['fig', 'pear', 'kiwi', 'date']
    """
    if not items:
        return []
    keys = [key(item) for item in items]
    low = min(keys)
    counts = [0] * (max(keys) - low + 1)
    for k in keys:
        counts[k - low] += 1
    # The first item with a key goes after all those with smaller keys.
    next_place = list(accumulate(counts, initial=0))
    result = list(items)
    for k, item in zip(keys, items):
        result[next_place[k - low]] = item
        next_place[k - low] += 1
    return result
