"""Bucket sort (桶排序).

Sort items by a numeric key. Distribute them into buckets that each cover a
range of values, and put each bucket in order with any hand-written sort. Keys
are finite and at most 1e100 in magnitude. They may lie in any range, wide or
narrow (unequal keys differ by at least 1e-300), and need not be evenly spread.

Items may be anything: they cannot be compared or hashed.

Budget: O(n) time for n items whose keys are evenly spread over their range.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def bucket_sort(items: Sequence[T], key: Callable[[T], float]) -> list[T]:
    """A new list of the items, by ascending key. Ties keep their order.

    >>> bucket_sort([0.42, 0.9, 0.1, 0.35], key=lambda x: x)
    [0.1, 0.35, 0.42, 0.9]
    >>> bucket_sort(["pear", "fig", "kiwi", "date"], key=len)
    ['fig', 'pear', 'kiwi', 'date']
    """
    if not items:
        return []
    keys = [key(item) for item in items]
    low, high = min(keys), max(keys)
    if low == high:
        return list(items)
    # With a bucket for each item, evenly spread keys have O(1) others to pass.
    buckets: list[list[int]] = [[] for _ in items]
    for i, k in enumerate(keys):
        bucket = buckets[int((k - low) / (high - low) * (len(buckets) - 1))]
        place = len(bucket)
        while place and keys[bucket[place - 1]] > k:
            place -= 1
        bucket.insert(place, i)
    return [items[i] for bucket in buckets for i in bucket]
