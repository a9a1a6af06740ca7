"""A stack that knows its least value.

Values fit in 32 bits, with a sign. There are up to 30,000 calls, and only
`push` is ever called on an empty stack.

    >>> stack = MinStack()
    >>> stack.push(5)
    >>> stack.push(2)
    >>> stack.get_min()
    2
    >>> stack.pop()
    >>> stack.top(), stack.get_min()
    (5, 5)

Budget: O(1) time a call.
"""


class MinStack:
    """A stack of integers."""

    def __init__(self) -> None:
        """Start empty."""
        self._values: list[int] = []
        self._least: list[int] = []  # at each height, the least value from there down

    def push(self, value: int) -> None:
        """Put a value on top."""
        self._values.append(value)
        self._least.append(min(value, self._least[-1]) if self._least else value)

    def pop(self) -> None:
        """Remove the top value."""
        self._values.pop()
        self._least.pop()

    def top(self) -> int:
        """Return the top value."""
        return self._values[-1]

    def get_min(self) -> int:
        """Return the least value."""
        return self._least[-1]
