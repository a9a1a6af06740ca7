from collections.abc import Hashable, Iterator
from typing import Any


class LinearSearchMap:
    """Brute force: keep parallel lists of keys and values, and use linear search."""

    def __init__(self) -> None:
        self._keys: list[Hashable] = []
        self._values: list[Any] = []

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Hashable]:
        return iter(self._keys)

    def __contains__(self, key: Hashable) -> bool:
        return key in self._keys

    def __getitem__(self, key: Hashable) -> Any:
        return self._values[self._find_index(key)]

    def __setitem__(self, key: Hashable, value: Any) -> None:
        if key in self:
            self._values[self._find_index(key)] = value
        else:
            self._keys.append(key)
            self._values.append(value)

    def __delitem__(self, key: Hashable) -> None:
        index = self._find_index(key)
        del self._keys[index], self._values[index]

    def _find_index(self, key: Hashable) -> int:
        if key not in self:
            raise KeyError(key)
        return self._keys.index(key)
