"""Thread-safe memoization.

Implement a cache in front of a function `compute`. Any number of threads
may call `get` at the same time. Keys are hashable, and nothing is evicted.

- Every call for a key returns the same value, although `compute` may return
  a different one each time.
- A call that starts after another has returned that key computes nothing.
  Calls that overlap may each compute it, for now.
- `compute` never raises, and never calls the cache. It can take any length
  of time, so a thread that waits for it must not spin.

>>> it = Cache(str.upper)
>>> it.get("a")
'A'
>>> it.get("a")
'A'
"""

import threading
from collections.abc import Callable


class Cache[K, V]:
    def __init__(self, compute: Callable[[K], V]) -> None:
        """`compute(key)` is slow, and may return anything, even None."""
        self._compute = compute
        self._values: dict[K, V] = {}
        self._lock = threading.Lock()

    def get(self, key: K) -> V:
        """Return the value of `key`, computing it if it is not cached."""
        with self._lock:
            if key in self._values:
                return self._values[key]
        value = self._compute(key)
        with self._lock:
            return self._values.setdefault(key, value)  # the first value to be stored wins
