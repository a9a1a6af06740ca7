class LinearScanCache:
    """Store each key's frequency and time of last use, and scan for the minimum to evict."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.time = capacity, 0
        self.entries: dict[int, tuple[int, int, int]] = {}  # key -> (frequency, time, value)

    def get(self, key: int) -> int:
        if key not in self.entries:
            return -1
        self.put(key, value := self.entries[key][2])
        return value

    def put(self, key: int, value: int) -> None:
        if key not in self.entries and len(self.entries) == self.capacity:
            del self.entries[min(self.entries, key=lambda each: self.entries[each])]
        frequency = self.entries[key][0] if key in self.entries else 0
        self.time += 1
        self.entries[key] = frequency + 1, self.time, value
