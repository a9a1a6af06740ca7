from collections.abc import Iterable


class HashMapDictionary:
    """Use a hash map keyed by word pair: O(1) lookups, but over 100 bytes per pair."""

    def __init__(self, records: Iterable[tuple[str, str, int]]) -> None:
        self._counts = {(first, second): count for first, second, count in records}

    def __len__(self) -> int:
        return len(self._counts)

    def count(self, first: str, second: str) -> int:
        return self._counts.get((first, second), 0)
