"""Shell sort (希尔排序).

Sort in passes, each an insertion sort of the items that stand a gap apart.
The gaps shrink from pass to pass, and the first must grow with n. Items can
be compared, but need not be numbers.

Budget: O(n^1.5) time on random, sorted and reversed lists, and O(1) space
besides the gaps.
"""

from typing import Any


def shell_sort[T: Any](items: list[T]) -> None:
    """Put the items in ascending order, in place.

    >>> items = [5, 2, 4, 6, 1, 3]
    >>> shell_sort(items)
    >>> items
    [1, 2, 3, 4, 5, 6]
    """
    gap = 1
    while gap < len(items) // 3:
        gap = 3 * gap + 1  # Knuth's gaps: 1, 4, 13, 40, ...
    while gap > 0:
        _insertion_pass(items, gap)
        gap //= 3


def _insertion_pass[T: Any](items: list[T], gap: int) -> None:
    for end in range(gap, len(items)):
        item, hole = items[end], end
        while hole >= gap and items[hole - gap] > item:
            items[hole] = items[hole - gap]
            hole -= gap
        items[hole] = item
