class CostlyPushQueue:
    """Keep the oldest on top: each push moves every element to a second stack and back."""

    def __init__(self) -> None:
        self._stack: list[int] = []

    def push(self, value: int) -> None:
        buffer = []
        while self._stack:
            buffer.append(self._stack.pop())
        self._stack.append(value)
        while buffer:
            self._stack.append(buffer.pop())

    def pop(self) -> int:
        return self._stack.pop()

    def peek(self) -> int:
        return self._stack[-1]

    def empty(self) -> bool:
        return not self._stack
