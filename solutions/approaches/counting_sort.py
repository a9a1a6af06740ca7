from collections.abc import Callable, Sequence


def brute_force[T](items: Sequence[T], key: Callable[[T], int]) -> list[T]:
    """For each value in the key range, scan all the items for that key."""
    keys = [key(item) for item in items]
    key_range = range(min(keys, default=0), max(keys, default=0) + 1)
    return [item for value in key_range for k, item in zip(keys, items) if k == value]
