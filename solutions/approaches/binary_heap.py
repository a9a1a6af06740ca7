from typing import Any


def repeated_insertion[T: Any](items: list[T]) -> None:
    """Top-down construction: insert the items one at a time, sifting each one up."""
    for child in range(len(items)):
        while child > 0 and items[child] < items[parent := (child - 1) // 2]:
            items[child], items[parent] = items[parent], items[child]
            child = parent
