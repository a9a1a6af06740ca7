class BruteForceMinStack:
    """Keep a single stack, and find the minimum by a linear scan."""

    def __init__(self) -> None:
        self._values: list[int] = []

    def push(self, value: int) -> None:
        self._values.append(value)

    def pop(self) -> None:
        self._values.pop()

    def top(self) -> int:
        return self._values[-1]

    def get_min(self) -> int:
        return min(self._values)
