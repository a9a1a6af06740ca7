from typing import Any


def no_early_exit[T: Any](items: list[T]) -> None:
    """Make n passes, even after the list is sorted."""
    for _ in items:
        for i in range(len(items) - 1):
            if items[i] > items[i + 1]:
                items[i], items[i + 1] = items[i + 1], items[i]
