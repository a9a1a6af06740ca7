"""Min queue (最小值队列).

Design a FIFO queue of numbers that also returns its minimum.

    >>> queue = MinQueue()
    >>> for item in [3, 1, 2]:
    ...     queue.push(item)
    >>> queue.minimum(), queue.pop(), queue.pop(), queue.minimum(), len(queue)
    (1, 3, 1, 2, 1)

Budget: O(1) time per call, amortized. O(log n) is too slow.
"""


class MinQueue:
    """A FIFO queue that supports minimum queries."""

    def __init__(self) -> None:
        """Create an empty queue."""
        raise NotImplementedError

    def __len__(self) -> int:
        """Return the number of items in the queue."""
        raise NotImplementedError

    def push(self, item: float) -> None:
        """Add `item` at the back."""
        raise NotImplementedError

    def pop(self) -> float:
        """Remove and return the front item. Raise IndexError if empty."""
        raise NotImplementedError

    def minimum(self) -> float:
        """Return the smallest item. Raise IndexError if empty."""
        raise NotImplementedError
