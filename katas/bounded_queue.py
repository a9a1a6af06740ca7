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

Off limits: `multiprocessing`.
"""


class BoundedQueue:

    def __init__(self, capacity: int) -> None:
        """Create an empty queue. 1 ≤ capacity ≤ 1,000."""
        raise NotImplementedError

    def put(self, item: object) -> None:
        """Append `item`, any object. Block while the queue is full."""
        raise NotImplementedError

    def get(self) -> object:
        """Remove and return the oldest item. Block while there is none."""
        raise NotImplementedError

    def size(self) -> int:
        """Return the number of items in the queue."""
        raise NotImplementedError
