import threading
from collections import deque
from queue import ShutDown


class SingleConditionQueue:
    """One condition variable: every change wakes all the waiters, which check again."""

    def __init__(self, capacity: int) -> None:
        self._capacity = capacity
        self._items: deque[object] = deque()
        self._is_closed = False
        self._changed = threading.Condition()

    def put(self, item: object) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or len(self._items) < self._capacity)
            if self._is_closed:
                raise ShutDown
            self._items.append(item)
            self._changed.notify_all()

    def get(self) -> object:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closed or self._items)
            if not self._items:
                raise ShutDown
            self._changed.notify_all()
            return self._items.popleft()

    def size(self) -> int:
        with self._changed:
            return len(self._items)

    def close(self) -> None:
        with self._changed:
            self._is_closed = True
            self._changed.notify_all()
