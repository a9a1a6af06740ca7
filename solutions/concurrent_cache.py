"""Failures, and different keys in parallel.

A call must never wait for the computation of another key, whether its own
key is cached or not.

`compute` may now raise an exception:

- The call that started the computation raises that exception. Each call
  that was waiting for it may either raise it too, or try again.
- A failure is not cached: once those calls have ended, the next one
  computes again.
- A key still has only one computation at a time, and none after a success.

>>> it = Cache(str.upper)
>>> it.get("a")
'A'
"""

import threading
from collections.abc import Callable
from concurrent.futures import Future


class Cache[K, V]:
    def __init__(self, compute: Callable[[K], V]) -> None:
        """`compute(key)` is slow, and may return anything, even None."""
        self._compute = compute
        self._futures: dict[K, Future[V]] = {}  # both finished and in flight
        self._lock = threading.Lock()  # guards the dict, and is never held during `compute`

    def get(self, key: K) -> V:
        """Return the value of `key`, computing it if it is not cached."""
        with self._lock:
            is_owner = key not in self._futures
            if is_owner:
                self._futures[key] = Future()
            future = self._futures[key]
        if is_owner:
            try:
                future.set_result(self._compute(key))
            except BaseException as error:
                with self._lock:
                    del self._futures[key]  # the next call starts a new computation
                future.set_exception(error)
        return future.result()
