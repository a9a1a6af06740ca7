"""Close and drain.

Add `close`. Once the queue is closed:

- `put` raises `ShutDown`, from the standard `queue` module, and adds
  nothing. So does every `put` that was blocked.
- `get` still returns the remaining items in order. When there is none it
  raises `ShutDown`, and so does every `get` that was blocked.
- `size` still counts the remaining items.

>>> it = BoundedQueue(2)
>>> it.put("a")
>>> it.close()
>>> it.get()
'a'
>>> it.get()
Traceback (most recent call last):
queue.ShutDown
"""

import threading
from collections import deque
from queue import ShutDown


class BoundedQueue:
    def __init__(self, capacity: int) -> None:
        """Create an empty queue. 1 ≤ capacity ≤ 1,000."""
        self._capacity = capacity
        self._items: deque[object] = deque()
        self._is_closed = False
        self._lock = threading.Lock()
        # One condition for each predicate, so that `notify` wakes the right kind of thread.
        self._not_full = threading.Condition(self._lock)
        self._not_empty = threading.Condition(self._lock)

    def put(self, item: object) -> None:
        """Append `item`, any object. Block while the queue is full."""
        with self._lock:
            while len(self._items) == self._capacity and not self._is_closed:
                self._not_full.wait()
            if self._is_closed:
                raise ShutDown
            self._items.append(item)
            self._not_empty.notify()

    def get(self) -> object:
        """Remove and return the oldest item. Block while there is none."""
        with self._lock:
            while not self._items and not self._is_closed:
                self._not_empty.wait()
            if not self._items:  # a closed queue is drained first
                raise ShutDown
            item = self._items.popleft()
            self._not_full.notify()
            return item

    def size(self) -> int:
        """Return the number of items in the queue."""
        with self._lock:
            return len(self._items)

    def close(self) -> None:
        """Close the queue, without waiting. Closing again does nothing."""
        with self._lock:
            self._is_closed = True
            self._not_full.notify_all()  # every waiter's predicate has changed
            self._not_empty.notify_all()
