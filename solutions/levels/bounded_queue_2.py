"""Many producers and consumers.

Any number of threads may now call `put` and `get` at the same time. Each
item is returned exactly once, and no call stays blocked while it could
complete. Blocked calls may complete in any order.

>>> it = BoundedQueue(1)
>>> it.put("a")
>>> it.get()
'a'
"""

import threading
from collections import deque


class BoundedQueue:
    def __init__(self, capacity: int) -> None:
        """Create an empty queue. 1 ≤ capacity ≤ 1,000."""
        self._capacity = capacity
        self._items: deque[object] = deque()
        self._lock = threading.Lock()
        # One condition for each predicate, so that `notify` wakes the right kind of thread.
        self._not_full = threading.Condition(self._lock)
        self._not_empty = threading.Condition(self._lock)

    def put(self, item: object) -> None:
        """Append `item`, any object. Block while the queue is full."""
        with self._lock:
            while len(self._items) == self._capacity:  # another producer may get there first
                self._not_full.wait()
            self._items.append(item)
            self._not_empty.notify()

    def get(self) -> object:
        """Remove and return the oldest item. Block while there is none."""
        with self._lock:
            while not self._items:
                self._not_empty.wait()
            item = self._items.popleft()
            self._not_full.notify()
            return item

    def size(self) -> int:
        """Return the number of items in the queue."""
        with self._lock:
            return len(self._items)
