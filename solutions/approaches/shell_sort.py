from typing import Any


def fixed_gap_sequence[T: Any](items: list[T]) -> None:
    """Use the gap sequence 5, 3, 1, regardless of n."""
    for gap in (5, 3, 1):
        for i in range(gap, len(items)):
            while i >= gap and items[i - gap] > items[i]:
                items[i - gap], items[i] = items[i], items[i - gap]
                i -= gap
