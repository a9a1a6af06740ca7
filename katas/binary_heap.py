"""An array-based binary heap (二叉堆).

A list is a min-heap if no item is less than its parent, where the children of
index i are at 2i + 1 and 2i + 2. Each function works in place, and any valid
heap of the items is accepted. Items are comparable, but need not be numbers.

    >>> heap = [5, 3, 8, 1]
    >>> heapify(heap)
    >>> push(heap, 2)
    >>> [pop(heap) for _ in range(5)]
    [1, 2, 3, 5, 8]

Off limits: `heapq`, `queue.PriorityQueue`, `sorted`, `list.sort`, `bisect`.
"""

from typing import Any


def push[T: Any](heap: list[T], item: T) -> None:
    """Add `item` to a heap.

    Budget: O(log n) time.
    """
    raise NotImplementedError


def pop[T: Any](heap: list[T]) -> T:
    """Remove and return a heap's smallest item. Raise IndexError if empty.

    Budget: O(log n) time.
    """
    raise NotImplementedError


def heapify[T: Any](items: list[T]) -> None:
    """Rearrange any list into a heap.

    Budget: O(n) time, which is faster than n pushes, and O(log n) space.
    """
    raise NotImplementedError
