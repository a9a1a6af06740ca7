from typing import Any


def exchange_sort[T: Any](items: list[T]) -> None:
    """Swap as soon as a smaller element is found, which takes O(n²) writes."""
    for i in range(len(items)):
        for j in range(i + 1, len(items)):
            if items[j] < items[i]:
                items[i], items[j] = items[j], items[i]
