"""One computation for each key.

Call `compute` only once for each key, however many threads ask for it at
the same time. The others wait for that result.

>>> it = Cache(str.upper)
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
        with self._lock:  # the check and the store are one critical section
            if key not in self._values:
                self._values[key] = self._compute(key)
            return self._values[key]
