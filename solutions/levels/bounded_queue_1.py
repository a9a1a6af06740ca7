"""Bounded blocking queue.

Implement a first-in, first-out queue of limited capacity. One producer
thread calls `put`, one consumer thread calls `get`, and any thread may call
`size`. Each call takes effect atomically.

A blocked call waits until another thread notifies it, however long that
takes. It must not spin, or depend on a sleep or a timeout to wake up.

>>> it = BoundedQueue(2)
>>> it.put("a")
>>> it.put("b")
>>> it.get()
'a'
>>> it.size()
1
"""

import threading
from collections import deque


class BoundedQueue:
    def __init__(self, capacity: int) -> None:
        """Create an empty queue. 1 ≤ capacity ≤ 1,000."""
        self._capacity = capacity
        self._items: deque[object] = deque()
        self._changed = threading.Condition()

    def put(self, item: object) -> None:
        """Append `item`, any object. Block while the queue is full."""
        with self._changed:
            while len(self._items) == self._capacity:
                self._changed.wait()  # releases the lock while it waits
            self._items.append(item)
            self._changed.notify()  # only the consumer can be waiting

    def get(self) -> object:
        """Remove and return the oldest item. Block while there is none."""
        with self._changed:
            while not self._items:
                self._changed.wait()
            item = self._items.popleft()
            self._changed.notify()
            return item

    def size(self) -> int:
        """Return the number of items in the queue."""
        with self._changed:
            return len(self._items)
