class LinearScanCounter:
    """Keep every hit, and scan them all for each query."""

    def __init__(self) -> None:
        self.hits: list[int] = []

    def hit(self, timestamp: int) -> None:
        self.hits.append(timestamp)

    def get_hits(self, timestamp: int) -> int:
        return sum(time > timestamp - 300 for time in self.hits)


class CircularBufferCounter:
    """Keep a bucket for each of 300 seconds, and reset it when a later second reuses it."""

    def __init__(self) -> None:
        self.buckets = [(0, 0)] * 300  # (timestamp, count)

    def hit(self, timestamp: int) -> None:
        time, count = self.buckets[timestamp % 300]
        self.buckets[timestamp % 300] = timestamp, count + 1 if time == timestamp else 1

    def get_hits(self, timestamp: int) -> int:
        return sum(count for time, count in self.buckets if time > timestamp - 300)
