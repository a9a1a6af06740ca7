"""Implement a queue using two stacks.

Use lists only as stacks: push, pop and peek at the end.

Constraints:
- 1 <= value <= 9
- at most 10,000 calls
- `pop` and `peek` are never called on an empty queue

    >>> queue = Queue()
    >>> queue.push(4)
    >>> queue.push(7)
    >>> queue.pop(), queue.peek(), queue.empty()
    (4, 7, False)

Budget: O(1) time per call, amortized.
"""


class Queue:
    """A first-in, first-out (FIFO) queue."""

    def __init__(self) -> None:
        """Initialize an empty queue."""
        raise NotImplementedError

    def push(self, value: int) -> None:
        """Add a value at the back."""
        raise NotImplementedError

    def pop(self) -> int:
        """Remove and return the value at the front."""
        raise NotImplementedError

    def peek(self) -> int:
        """Return the value at the front."""
        raise NotImplementedError

    def empty(self) -> bool:
        """Return whether the queue is empty."""
        raise NotImplementedError
