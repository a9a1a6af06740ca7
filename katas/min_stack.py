"""Min stack.

Design a stack that can also return its minimum element.

Constraints:
- -2**31 <= value <= 2**31 - 1
- at most 30,000 calls
- `pop`, `top` and `get_min` are never called on an empty stack

    >>> stack = MinStack()
    >>> stack.push(5)
    >>> stack.push(2)
    >>> stack.get_min()
    2
    >>> stack.pop()
    >>> stack.top(), stack.get_min()
    (5, 5)

Budget: O(1) time per call.
"""


class MinStack:
    """A stack of integers."""

    def __init__(self) -> None:
        """Initialize an empty stack."""
        raise NotImplementedError

    def push(self, value: int) -> None:
        """Push `value` onto the stack."""
        raise NotImplementedError

    def pop(self) -> None:
        """Remove the top value."""
        raise NotImplementedError

    def top(self) -> int:
        """Return the top value."""
        raise NotImplementedError

    def get_min(self) -> int:
        """Return the minimum value."""
        raise NotImplementedError
