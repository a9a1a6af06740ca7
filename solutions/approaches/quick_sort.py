from typing import Any


def out_of_place_partition[T: Any](items: list[T]) -> None:
    """Partition into three new lists: less than, equal to and greater than the pivot."""
    if len(items) < 2:
        return
    pivot = items[len(items) // 2]
    smaller = [item for item in items if item < pivot]
    equal = [item for item in items if item == pivot]
    larger = [item for item in items if item > pivot]
    out_of_place_partition(smaller)
    out_of_place_partition(larger)
    items[:] = smaller + equal + larger
