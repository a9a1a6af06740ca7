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
        self._in_stack: list[int] = []  # the newest on top
        self._out_stack: list[int] = []  # the oldest on top

    def push(self, value: int) -> None:
        """Add a value at the back."""
        self._in_stack.append(value)

    def pop(self) -> int:
        """Remove and return the value at the front."""
        self._transfer_if_empty()
        return self._out_stack.pop()

    def peek(self) -> int:
        """Return the value at the front."""
        self._transfer_if_empty()
        return self._out_stack[-1]

    def empty(self) -> bool:
        """Return whether the queue is empty."""
        return not self._in_stack and not self._out_stack

    def _transfer_if_empty(self) -> None:
        # Each value is transferred at most once, so the cost is amortized O(1).
        if not self._out_stack:
            while self._in_stack:
                self._out_stack.append(self._in_stack.pop())
