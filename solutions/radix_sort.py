"""Radix sort (基数排序).

Sort items by the digits of an integer key, in any base, instead of comparing
keys. Keys may be negative, or exceed 2**64.

Budget: O(d·n) time for n items whose keys have up to d digits.
"""

from collections.abc import Callable, Sequence

_BASE = 256


def radix_sort[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """Return a new list of the items, stably sorted by ascending `key`.

    Do not modify `items`. Only their keys are comparable or hashable.

    >>> radix_sort([170, 45, 802, 2, 66], key=int)
    [2, 45, 66, 170, 802]
    >>> radix_sort(["pear", "fig", "kiwi", "date"], key=len)
    ['fig', 'pear', 'kiwi', 'date']
    """
    if not items:
        return []
    min_key = min(map(key, items))
    pairs = [(key(item) - min_key, item) for item in items]  # offset to be non-negative
    max_key = max(k for k, _ in pairs)
    place_value = 1
    while place_value <= max_key:
        # LSD invariant: `pairs` is sorted by k % place_value. Each stable pass adds a digit.
        buckets: list[list[tuple[int, T]]] = [[] for _ in range(_BASE)]
        for k, item in pairs:
            buckets[k // place_value % _BASE].append((k, item))
        pairs = [pair for bucket in buckets for pair in bucket]
        place_value *= _BASE
    return [item for _, item in pairs]
