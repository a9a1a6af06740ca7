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
        # Two min stacks. Each entry is (item, the minimum at or below this entry).
        self._in_stack: list[tuple[float, float]] = []
        self._out_stack: list[tuple[float, float]] = []

    def __len__(self) -> int:
        """Return the number of items in the queue."""
        return len(self._in_stack) + len(self._out_stack)

    def push(self, item: float) -> None:
        """Add `item` at the back."""
        _push_with_min(self._in_stack, item)

    def pop(self) -> float:
        """Remove and return the front item. Raise IndexError if empty."""
        if not self:
            raise IndexError("the queue is empty")
        if not self._out_stack:
            # Each item moves to the output stack only once, so the cost is amortized O(1).
            while self._in_stack:
                _push_with_min(self._out_stack, self._in_stack.pop()[0])
        return self._out_stack.pop()[0]

    def minimum(self) -> float:
        """Return the smallest item. Raise IndexError if empty."""
        if not self:
            raise IndexError("the queue is empty")
        return min(stack[-1][1] for stack in (self._in_stack, self._out_stack) if stack)


def _push_with_min(stack: list[tuple[float, float]], item: float) -> None:
    stack.append((item, min(item, stack[-1][1]) if stack else item))
