"""Least recently used (LRU) cache.

Constraints:
- 1 <= capacity <= 3,000
- 0 <= key <= 10,000 and 0 <= value <= 100,000

    >>> cache = LRUCache(2)
    >>> cache.put(1, 10); cache.put(2, 20)
    >>> cache.get(1)
    10
    >>> cache.put(3, 30)
    >>> cache.get(2)
    -1

Budget: O(1) time per call.
"""


class _Node:
    def __init__(self, key: int = 0, value: int = 0) -> None:
        self.key, self.value = key, value
        self.prev = self.next = self


class LRUCache:
    """Both `get` and `put` count as a use of the key."""

    def __init__(self, capacity: int) -> None:
        """Initialize an empty cache."""
        self._capacity = capacity
        self._nodes: dict[int, _Node] = {}
        self._sentinel = _Node()  # circular list: next is the least recent, prev the most

    def get(self, key: int) -> int:
        """Return the key's value, or -1 if it is absent."""
        if key not in self._nodes:
            return -1
        value = self._remove_node(key)
        self._append_node(key, value)
        return value

    def put(self, key: int, value: int) -> None:
        """Set the key's value. If over capacity, evict the LRU key."""
        if key in self._nodes:
            self._remove_node(key)
        self._append_node(key, value)
        if len(self._nodes) > self._capacity:
            self._remove_node(self._sentinel.next.key)

    def _remove_node(self, key: int) -> int:
        node = self._nodes.pop(key)
        node.prev.next, node.next.prev = node.next, node.prev
        return node.value

    def _append_node(self, key: int, value: int) -> None:
        node = self._nodes[key] = _Node(key, value)
        node.prev, node.next = self._sentinel.prev, self._sentinel
        node.prev.next = node.next.prev = node
