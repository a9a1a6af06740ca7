from collections.abc import Sequence
from typing import Any


def merge_with_pop[T: Any](items: Sequence[T]) -> list[T]:
    """Merge with `pop(0)`, which shifts all the remaining elements each time."""
    if len(items) < 2:
        return list(items)
    mid = len(items) // 2
    left, right = merge_with_pop(items[:mid]), merge_with_pop(items[mid:])
    merged = []
    while left and right:
        merged.append(right.pop(0) if right[0] < left[0] else left.pop(0))
    return merged + left + right
