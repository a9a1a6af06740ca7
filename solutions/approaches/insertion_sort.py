from typing import Any


def no_early_exit[T: Any](items: list[T]) -> None:
    """Scan the whole sorted prefix for each element, swapping adjacent inversions."""
    for i in range(len(items)):
        for j in range(i, 0, -1):
            if items[j - 1] > items[j]:
                items[j - 1], items[j] = items[j], items[j - 1]
