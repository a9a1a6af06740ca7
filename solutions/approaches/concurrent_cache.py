import threading
from collections.abc import Callable


class LockPerKeyCache[K, V]:
    """A lock for each key, held during its computation. After a failure, a waiter retries."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute
        self._values: dict[K, V] = {}
        self._key_locks: dict[K, threading.Lock] = {}
        self._lock = threading.Lock()

    def get(self, key: K) -> V:
        with self._lock:
            key_lock = self._key_locks.setdefault(key, threading.Lock())
        with key_lock:
            if key not in self._values:
                self._values[key] = self._compute(key)
            return self._values[key]
