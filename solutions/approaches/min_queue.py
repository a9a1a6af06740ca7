from collections import deque


class BruteForceQueue:
    """Brute force: keep a deque, and scan it for each minimum query."""

    def __init__(self) -> None:
        self._items: deque[float] = deque()

    def __len__(self) -> int:
        return len(self._items)

    def push(self, item: float) -> None:
        self._items.append(item)

    def pop(self) -> float:
        return self._items.popleft()

    def minimum(self) -> float:
        if not self._items:
            raise IndexError("the queue is empty")
        return min(self._items)


class MonotonicDeque:
    """Beside the queue, keep a monotonic deque of the items that can still become the minimum."""

    def __init__(self) -> None:
        self._items: deque[float] = deque()
        self._candidates: deque[float] = deque()  # non-decreasing

    def __len__(self) -> int:
        return len(self._items)

    def push(self, item: float) -> None:
        self._items.append(item)
        while self._candidates and self._candidates[-1] > item:
            self._candidates.pop()
        self._candidates.append(item)

    def pop(self) -> float:
        item = self._items.popleft()
        if item == self._candidates[0]:
            self._candidates.popleft()
        return item

    def minimum(self) -> float:
        return self._candidates[0]
