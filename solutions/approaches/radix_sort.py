from collections.abc import Callable, Sequence


def pigeonhole_sort[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """Treat the whole key as one digit, with a bucket for every value in the key range."""
    low, high = min(map(key, items), default=0), max(map(key, items), default=0)
    buckets: list[list[T]] = [[] for _ in range(high - low + 1)]
    for item in items:
        buckets[key(item) - low].append(item)
    return [item for bucket in buckets for item in bucket]
