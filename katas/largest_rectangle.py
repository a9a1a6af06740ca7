"""Largest rectangle in a histogram.

Budget: O(n) time.
"""


def largest_rectangle(heights: list[int]) -> int:
    """Return the area of the largest rectangle within the histogram.

    The bars are adjacent, and each has width 1.

    Constraints:
    - 1 <= len(heights) <= 10**5
    - 0 <= heights[i] <= 10**4

    >>> largest_rectangle([1, 4, 6, 3, 2])  # 3 high, across the 4, 6 and 3
    9
    """
    raise NotImplementedError
