"""An array-based binary heap (二叉堆).

A list is a min-heap if no item is less than its parent, where the children of
index i are at 2i + 1 and 2i + 2. Each function works in place, and any valid
heap of the items is accepted. Items are comparable, but need not be numbers.

    >>> heap = [5, 3, 8, 1]
    >>> heapify(heap)
    >>> push(heap, 2)
    >>> [pop(heap) for _ in range(5)]
    [1, 2, 3, 5, 8]
"""

from typing import Any


def push[T: Any](heap: list[T], item: T) -> None:
    """Add `item` to a heap.

    Budget: O(log n) time.
    """
    child = len(heap)
    heap.append(item)
    while child > 0 and item < heap[parent := (child - 1) // 2]:
        heap[child], heap[parent] = heap[parent], item
        child = parent


def pop[T: Any](heap: list[T]) -> T:
    """Remove and return a heap's smallest item. Raise IndexError if empty.

    Budget: O(log n) time.
    """
    heap[0], heap[-1] = heap[-1], heap[0]  # removing the last item is O(1)
    smallest = heap.pop()
    _sift_down(heap, 0)
    return smallest


def heapify[T: Any](items: list[T]) -> None:
    """Rearrange any list into a heap.

    Budget: O(n) time, which is faster than n pushes, and O(log n) space.
    """
    # Bottom-up: n/2 nodes are leaves, n/4 sift down one level, n/8 two: O(n) in total.
    for parent in reversed(range(len(items) // 2)):
        _sift_down(items, parent)


def _sift_down[T: Any](heap: list[T], parent: int) -> None:
    """Restore the heap property at `parent`, given that both its subtrees are heaps."""
    while (child := 2 * parent + 1) < len(heap):
        if child + 1 < len(heap) and heap[child + 1] < heap[child]:
            child += 1
        if heap[parent] <= heap[child]:
            return
        heap[parent], heap[child] = heap[child], heap[parent]
        parent = child
